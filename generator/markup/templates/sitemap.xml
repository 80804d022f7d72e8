<?xml version="1.0" encoding="utf-8"?>
{% set outer, inner = ("sitemapindex", "sitemap") if index else ("urlset", "url") %}
{% set opening %}<{{ inner }}><loc>{{ site.base_url }}{% endset %}
{% set closing %}</loc></{{ inner }}>
{% endset %}
<{{ outer }} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{{ opening }}{{ addresses|join(closing + opening) }}{{ closing -}}
</{{ outer }}>
