#include "../check.h"
#include "audio/mixer.h"
#include "base/image.h"
#include "base/json.h"
#include "base/language.h"
#include "base/random.h"
#include "media/uri_list.h"
#include "model/assets.h"

#include "base/utf8.h"
#include "model/transcript.h"
#include <glib.h>

// The first outputs of SplitMix64's reference implementation for this seed.
TEST(the_generator_is_splitmix64) {
    Random random = {1234567};
    assert_int_equal(random_next(&random), 6457827717110365317U);
    assert_int_equal(random_next(&random), 3203168211198807973U);
}

TEST(outside_text_becomes_valid_and_is_cut_between_characters) {
    char out[8];
    utf8_copy(out, sizeof out, "яблоко");
    assert_string_equal(out, "ябл");
    utf8_copy(out, sizeof out, "a\xff\n");
    assert_string_equal(out, "a\ufffd\ufffd");
    assert_int_equal(
        utf8_length("\xc0\x80") + utf8_length("\xed\xa0\x80") + utf8_length("\xe2\x82"), 0);
}

TEST(json_escapes_whatever_it_is_given) {
    Buffer json = {0};
    json_open_object(&json, NULL);
    json_text(&json, "a[", "\"\\\n<я>\xff{");
    json_numbers(&json, "b", (int[]){1, -2}, 2);
    json_text(&json, "c", NULL);
    json_close_object(&json);
    assert_string_equal(json.data,
                        "{\"a[\": \"\\\"\\\\\\u000a<я>\\ufffd{\", \"b\": [1, -2], \"c\": null}");
    buffer_free(&json);
}

TEST(russian_has_three_plural_forms) {
    static const struct {
        int count;
        const char *text;
    } cases[] = {{1, "Можно за %d ход"},    {21, "Можно за %d ход"},    {3, "Можно за %d хода"},
                 {11, "Можно за %d ходов"}, {112, "Можно за %d ходов"}, {0, "Можно за %d ходов"}};
    assets_learn_languages();
    language_use(language_named("ru"));
    for (int i = 0; i < COUNT(cases); i++)
        assert_string_equal(
            tr_plural("A good way: %d move", "A good way: %d moves", cases[i].count),
            cases[i].text);
    assert_string_equal(tr("not in the catalogue"), "not in the catalogue");
    assert_string_equal(tr(""), "");
    language_use(LANGUAGE_ENGLISH);
}

TEST(shrinking_averages_by_area) {
    uint32_t pixels[] = {0xff000000, 0xff5a0000, 0xffb400ff, 0xff000000, 0xff5a0000, 0xffb400ff};
    Image small = image_shrunk(&(Image){3, 2, pixels}, (Rect){0, 0, 3, 2}, (Size){2, 1});
    assert_int_equal(small.pixels[0], 0xff1e0000);
    assert_int_equal(small.pixels[1], 0xff9600aa);
    image_free(&small);
}

TEST(shrinking_keeps_a_plain_colour_at_any_ratio) {
    Image plain = image_new(700, 3);
    for (int i = 0; i < 700 * 3; i++)
        plain.pixels[i] = 0xff80ff01;
    for (int width = 1; width <= 700; width++) {
        Image small = image_shrunk(&plain, (Rect){0, 0, 700, 3}, (Size){width, 2});
        assert_memory_equal(small.pixels, plain.pixels, (size_t)width * 2 * sizeof(uint32_t));
        image_free(&small);
    }
    image_free(&plain);
}

TEST(a_transcript_counts_runs_and_knows_what_undo_takes_back) {
    Transcript transcript = {0};
    Buffer log = {0};
    Buffer times = {0};
    assert_true(transcript_read(&transcript, "12TUR2Drru", ""));
    assert_true(transcript.count == 19 && transcript.untimed);
    assert_int_equal(transcript_undoable(&transcript)->move.verb, 'U');
    transcript_write(&transcript, &log, &times);
    assert_string_equal(log.data, "12TUR2D2ru");
    assert_false(transcript_read(&transcript, "3", ""));
    assert_false(transcript_read(&transcript, "99999999999T", ""));
    buffer_free(&log);
    buffer_free(&times);
    transcript_free(&transcript);
}

TEST(a_transcript_keeps_whole_moves_and_their_times) {
    static const Entry entries[] = {
        {{'M', 1, 2, 300}, 0, false}, {{.verb = 'U'}, 15, false}, {{.verb = 'D'}, 90000, true}};
    Transcript transcript = {0};
    Buffer log = {0};
    Buffer times = {0};
    for (int i = 0; i < COUNT(entries); i++)
        transcript_add(&transcript, entries[i]);
    transcript_write(&transcript, &log, &times);
    assert_true(transcript_read(&transcript, log.data, times.data) && !transcript.untimed);
    assert_int_equal(transcript.entries[0].move.amount, 300);
    for (int i = 0; i < COUNT(entries); i++)
        assert_true(transcript.entries[i].move.verb == entries[i].move.verb &&
                    transcript.entries[i].ms == entries[i].ms &&
                    transcript.entries[i].by_undo == entries[i].by_undo);
    buffer_free(&log);
    buffer_free(&times);
    transcript_free(&transcript);
}

TEST(a_sum_of_prizes_stays_within_its_array) {
    static char names[2 * PRIZE_LIMIT][2];
    Reward reward = {0};
    for (int i = 0; i < 4 * PRIZE_LIMIT; i++) {
        names[i / 2][0] = (char)('0' + i / 2);
        reward_add(&reward, names[i / 2], 1);
    }
    assert_int_equal(reward.count, PRIZE_LIMIT);
    assert_int_equal(reward.prizes[PRIZE_LIMIT - 1].count, 2);
}

TEST(a_drop_names_its_first_local_file) {
    static const char *const cases[][2] = {
        {"file:///a%20b/%D1%8F%ff.png\r\nfile:///second\r\n", "/a b/я\xff.png"},
        {"# a comment\nhttp://example.invalid/a\nfile://localhost/100%25\n", "/100%"},
        {"file:/old", "/old"},
        {"file://elsewhere.invalid/a", NULL},
        {"file:///a%00b", NULL},
        {"", NULL}};
    for (int i = 0; i < COUNT(cases); i++) {
        char **paths = uri_list_paths(cases[i][0]);
        assert_string_equal(paths[0] ? paths[0] : "none", cases[i][1] ? cases[i][1] : "none");
        g_strfreev(paths);
    }
}

TEST(a_cue_that_a_stalled_device_has_made_late_is_dropped) {
    static int16_t out[WAV_RATE];
    Sound bite;
    Mixer mixer = {0};
    assert_true(wav_read(asset_find("sounds/bite.wav"), &bite));
    for (int second = 1; second <= 5; second++)
        mixer_add(&mixer, bite, 50, second * SECOND);
    mixer_drop_late(&mixer, 5 * SECOND + 50 * MILLISECOND);
    assert_int_equal(mixer_render(&mixer, out, WAV_RATE), bite.count);
    assert_int_equal(out[1500], sound_sample(&bite, 1500) / 2);
}

TEST(overlapping_bites_add_up_and_never_clip) {
    static int16_t out[WAV_RATE];
    Sound bite;
    Mixer mixer = {0};
    assert_true(wav_read(asset_find("sounds/bite.wav"), &bite));
    assert_in_range(bite.count, WAV_RATE / 5, WAV_RATE / 2);
    mixer_add(&mixer, bite, 50, 0);
    mixer_render(&mixer, out, 1000);
    mixer_add(&mixer, bite, 50, 0);
    assert_int_equal(mixer_render(&mixer, out, WAV_RATE), bite.count);
    assert_int_equal(out[500], sound_sample(&bite, 1500) / 2 + sound_sample(&bite, 500) / 2);
    for (int i = 0; i < 2 * MIXER_VOICES; i++)
        mixer_add(&mixer, bite, 100, 0);
    assert_int_equal(mixer_render(&mixer, out, WAV_RATE), bite.count);
    for (size_t i = 0; i < bite.count; i++)
        assert_true(abs(out[i]) <= 32000 && out[i] * sound_sample(&bite, i) >= 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generator_is_splitmix64),
        cmocka_unit_test(outside_text_becomes_valid_and_is_cut_between_characters),
        cmocka_unit_test(json_escapes_whatever_it_is_given),
        cmocka_unit_test(russian_has_three_plural_forms),
        cmocka_unit_test(shrinking_averages_by_area),
        cmocka_unit_test(shrinking_keeps_a_plain_colour_at_any_ratio),
        cmocka_unit_test(a_transcript_counts_runs_and_knows_what_undo_takes_back),
        cmocka_unit_test(a_transcript_keeps_whole_moves_and_their_times),
        cmocka_unit_test(a_sum_of_prizes_stays_within_its_array),
        cmocka_unit_test(a_drop_names_its_first_local_file),
        cmocka_unit_test(a_cue_that_a_stalled_device_has_made_late_is_dropped),
        cmocka_unit_test(overlapping_bites_add_up_and_never_clip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
