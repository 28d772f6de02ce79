// What src/web/web.h asks of the page. Emscripten links this into its own script, and program.js supplies `page`.
/* global mergeInto, LibraryManager, Module, HEAPU8, UTF8ToString */
mergeInto(LibraryManager.library, {
  // SDL's sound uses these two without saying so. Anything that is always linked can ask for them.
  page_report__deps: ["$autoResumeAudioContext", "$dynCall"],
  page_report: function (text, isError) {
    Module.page.report(UTF8ToString(text), isError);
  },
  page_present: function (pixels, width, height, toX, toY, toWidth, toHeight) {
    const bytes = new Uint8ClampedArray(HEAPU8.buffer, pixels >>> 0, width * height * 4);
    Module.page.present(new ImageData(bytes, width, height), [toX, toY, toWidth, toHeight]);
  },
  page_set_fullscreen: function (on) {
    Module.page.setFullscreen(Boolean(on));
  },
});
