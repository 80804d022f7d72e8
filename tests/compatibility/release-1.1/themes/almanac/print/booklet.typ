// A booklet is laid out as any book is.

#include "book.typ"
