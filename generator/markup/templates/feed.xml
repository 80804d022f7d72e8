<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ theme.language }}">
<id>{{ id }}</id>
<title>{% if series %}{{ series.title }} · {% endif %}{{ site.title }}</title>
<subtitle>{{ "site.tagline"|say }}</subtitle>
<updated>{{ updated }}</updated>
<author><name>{{ site.title }}</name></author>
<link rel="self" type="application/atom+xml" href="{{ site.base_url }}{{ address }}"/>
<link rel="alternate" type="text/html" href="{{ site.base_url }}{{ address.removesuffix("feed.xml") }}"/>
{% for entry in entries %}
<entry>
<id>{{ entry.id }}</id>
<title>{{ entry.title }}</title>
<published>{{ entry.time }}</published>
<updated>{{ entry.time }}</updated>
<link rel="alternate" type="text/html" href="{{ site.base_url }}{{ entry.folder }}"/>
<content type="html">{{ entry.content }}</content>
</entry>
{% endfor %}
</feed>
