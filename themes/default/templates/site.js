window.setpress = { site: {{ {"id": site.id, "title": site.title, "url": site.base_url, "timezone": site.timezone}|tojson }} };
