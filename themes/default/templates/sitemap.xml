<?xml version="1.0" encoding="utf-8"?>
{% set outer, inner = ("sitemapindex", "sitemap") if index else ("urlset", "url") %}
<{{ outer }} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for path in addresses %}
<{{ inner }}><loc>{{ site.base_url }}{{ path }}</loc></{{ inner }}>
{% endfor %}
</{{ outer }}>
