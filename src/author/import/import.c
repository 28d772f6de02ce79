/* The steps of an import, in order. */
#include "author/import/importer.h"

static chunk_file chunks_of(const importer *im, data_file which, uint32_t head, size_t head_size, uint32_t dictionary) {
    return (chunk_file){im->settings.data[which], program_read(&im->program, head, head_size),
                        program_read(&im->program, dictionary, DICTIONARY_SIZE), which == DATA_GRAPHICS ? 3 : 4};
}

bool import_read(importer *im) {
    const galaxy_file *maps = &im->settings.data[DATA_MAPS];
    const uint8_t *head = program_read(&im->program, MAP_HEAD, MAP_HEAD_SIZE);
    for (int32_t i = 0; i < LEVEL_COUNT; i++)
        if (!maps_read_level(&im->pool, maps, head, i, &im->levels[i], im->log))
            return false;
    if (im->levels[0].width == 0)
        return report_error(im->log, program_origin(&im->program, MAP_HEAD, MAP_HEAD_SIZE),
                            "the table of levels lacks level 0, the world map, on which a game starts. Add one.");
    if (!(im->graphics = arena_alloc(&im->pool, 1, sizeof *im->graphics)))
        return report_no_memory(im->log);
    im->graphics_file = chunks_of(im, DATA_GRAPHICS, GRAPHICS_HEAD, GRAPHICS_HEAD_SIZE, GRAPHICS_DICTIONARY);
    chunk_file audio = chunks_of(im, DATA_AUDIO, AUDIO_HEAD, AUDIO_HEAD_SIZE, AUDIO_DICTIONARY);
    /* Nothing uses the last level, the backdrop of the high scores, but it shows whether the file is whole. */
    return maps_read_level(&im->pool, maps, head, LEVEL_COUNT, &(galaxy_level){0}, im->log) &&
           graphics_read(&im->pool, &im->graphics_file, im->graphics, im->log) &&
           audio_read_all(&im->pool, &audio, &im->audio, im->log);
}

static const struct {
    const char *name;
    bool (*run)(importer *im);
} steps[] = {
    {"tiles", import_tiles}, {"actions", import_actions}, {"sprites", import_sprites}, {"pictures", import_pictures},
    {"texts", import_texts}, {"levels", import_levels},   {"sounds", import_sounds},   {"scripts", import_scripts},
};

enum { ALL_STEPS = COUNT_OF(steps) + 2 }; /* with reading and writing */

static bool start_step(importer *im, const import_request *request, const char *name, size_t done) {
    return !request->progress || request->progress(request->context, name, (int)done, ALL_STEPS) ||
           report_error(im->log, NOWHERE, "the import was stopped, and nothing was written.");
}

bool import_convert(importer *im, const import_request *request) {
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        if (!start_step(im, request, steps[i].name, i + 1) || !steps[i].run(im))
            return false;
    return import_list_lost_patches(im);
}

void importer_free(importer *im) {
    for (size_t i = 0; i < im->file_count; i++)
        writer_free(&im->files[i].content);
    mem_free(im->pool.memory, im->files);
    arena_free(&im->pool);
}

bool import_game(const allocator *memory, const content_options *options, const import_request *request, report *log) {
    importer im = {{.memory = memory}, log};
    bool ok = import_check_output(&im, request) && start_step(&im, request, "reading", 0) &&
              import_open_source(&im, request) && import_read(&im) && import_convert(&im, request) &&
              start_step(&im, request, "writing", ALL_STEPS - 1) && import_write_output(&im, options, request);
    importer_free(&im);
    return ok;
}
