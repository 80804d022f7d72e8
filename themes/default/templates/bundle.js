((SETPRESS) => {
"use strict";
{{ code }}})({{ data|tojson }});
