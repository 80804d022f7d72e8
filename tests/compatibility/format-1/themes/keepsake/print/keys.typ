// The path of every key in the data. The layouts put them in the PDF's keywords, for the tests to read.

#let keys-of(value, path: "") = if type(value) == dictionary {
  value.pairs().map(((key, item)) => (path + key, keys-of(item, path: path + key + "."))).flatten()
} else if type(value) == array {
  value.map(item => keys-of(item, path: path)).flatten().dedup()
} else { () }
