const SETPRESS = {{ data }};
