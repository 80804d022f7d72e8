document.currentScript.dispatchEvent(new CustomEvent("data", { detail: {{ data }} }));
