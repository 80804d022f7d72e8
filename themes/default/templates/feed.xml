<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ theme.language }}">
<id>{{ feed.id }}</id>
<title>{% if section %}{{ section.title }} · {% endif %}{{ site.title }}</title>
<subtitle>{{ say("site.tagline") }}</subtitle>
<updated>{{ feed.updated }}</updated>
<author><name>{{ site.title }}</name></author>
<link rel="self" type="application/atom+xml" href="{{ site.base_url }}{{ address }}"/>
<link rel="alternate" type="text/html" href="{{ site.base_url }}{{ address.removesuffix("feed.xml") }}"/>
{% for id, time, day in feed.entries %}
<entry>
<id>{{ id }}</id>
<title>{{ snippets.title(day) }}</title>
<published>{{ time }}</published>
<updated>{{ time }}</updated>
<link rel="alternate" type="text/html" href="{{ site.base_url }}{{ day.folder }}"/>
<content type="html">{{ snippets.hosted("email", site.base_url, day.section, day) }}</content>
</entry>
{% endfor %}
</feed>
