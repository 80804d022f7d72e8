((SETPRESS) => {
{{ code }}})({{ data|tojson }});
