// Tells a browser that is too old so. It keeps to the oldest syntax, so that any browser can run it.
(function () {
  var isNewEnough =
    window.HTMLScriptElement.supports && HTMLScriptElement.supports("importmap") && // Safari 16.4
    CSS.supports("color", "color-mix(in srgb, red, blue)") && // Chrome 111
    CSS.supports("selector(:has(a))"); // Firefox 121
  if (isNewEnough || document.getElementById("dk-old-browser")) return;
  var notice = document.createElement("p");
  notice.id = "dk-old-browser";
  notice.setAttribute("role", "alert");
  notice.style.cssText = "position:fixed;top:0;right:0;bottom:0;left:0;z-index:99999;margin:0;" +
    "padding:20% 10%;background:#fff;color:#111;font:bold 24px/1.4 sans-serif";
  function tr(message) {
    return (window.dicekitWording && window.dicekitWording.words[message]) || message;
  }
  notice.textContent = tr("This browser is too old for these lessons. Ask a grown-up to update it, or use another device. The lessons need Safari 16.4, Chrome 112 or Firefox 128, or newer.");
  document.documentElement.appendChild(notice);
})();
