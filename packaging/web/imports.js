// What src/web/web.h asks of the page. Emscripten links this into its own script, and program.js supplies `page`.
/* global mergeInto, LibraryManager, Module, HEAPU32, UTF8ToString */
mergeInto(LibraryManager.library, {
  // SDL's sound uses these two without saying so. Anything that is always linked can ask for them.
  page_report__deps: ["$autoResumeAudioContext", "$dynCall"],
  page_report: function (text, isError) {
    Module.page.report(UTF8ToString(text), isError);
  },
  page_present: function (pixels, width, height, toX, toY, toWidth, toHeight) {
    Module.page.present(HEAPU32.subarray(pixels >>> 2), width, height, [toX, toY, toWidth, toHeight]);
  },
  page_set_fullscreen: function (on) {
    Module.page.setFullscreen(Boolean(on));
  },
});
