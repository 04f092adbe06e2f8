// Plain ES5, so that it runs where the client itself would not even parse.
// Safari gained aspect-ratio in 15; Chrome says its version.
(function () {
  var chrome = /Chrome\/(\d+)/.exec(navigator.userAgent);
  var recent = window.CSS && CSS.supports && CSS.supports('aspect-ratio', '1') && !(chrome && chrome[1] < 90);
  document.getElementById('too-old').hidden = Boolean(recent);
})();
