#include "harness/formats/board/board.h"
#include "harness/model/language.h"
#include "harness/model/registry.h"
#include "tests/unit/support.h"

static void a_text_outside_the_catalogue_stays_as_it_is(void **state UNUSED) {
    assert_string_equal(translate(LANGUAGE_FRENCH, "unheard of"), "unheard of");
    assert_string_equal(translate(LANGUAGE_FRENCH, ""), "");
}

static void a_context_gives_a_second_translation(void **state UNUSED) {
    assert_string_equal(translate(LANGUAGE_FRENCH, " by %s"), " par %s");
    assert_string_equal(translate_in_context(LANGUAGE_FRENCH, "margin", " by %s"), " de %s");
    assert_string_equal(translate_in_context(LANGUAGE_ENGLISH, "margin", " by %s"), " by %s");
}

static void every_engine_has_a_french_summary(void **state UNUSED) {
    for (int i = 0; i < ENGINE_COUNT; i++) {
        const char *summary = registry_listed_engine(i)->summary;
        assert_string_not_equal(translate(LANGUAGE_FRENCH, summary), summary);
    }
}

static void a_refusal_is_french_in_all_its_parts_and_leaves_errors_english(void **state UNUSED) {
    Variant chess = open_variant("chess");
    Position position = open_position(&chess, "4r1k1/8/8/8/8/8/8/3QK3 w - -");
    Error error;
    board_explain_refusal(&position, "d1d5", LANGUAGE_ENGLISH, &error);
    assert_string_equal(error.message, "you are in check: your queen on d1 cannot go to d5");
    board_explain_refusal(&position, "d1d5", LANGUAGE_FRENCH, &error);
    assert_string_equal(error.message,
                        "vous êtes en échec : la dame en d1 ne peut pas aller en d5");

    assert_false(position_parse_move(&position, "d1d5", &(Move){0}, &error));
    assert_string_equal(error.message, "'d1d5' is not a legal move here");
    position_close(&position);
    variant_close(&chess);
}

static void a_french_figure_has_a_decimal_comma(void **state UNUSED) {
    assert_string_equal(translate_number(LANGUAGE_FRENCH, phrase("12,345.6")).text,
                        "12\u00a0345,6");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_text_outside_the_catalogue_stays_as_it_is),
        cmocka_unit_test(a_context_gives_a_second_translation),
        cmocka_unit_test(every_engine_has_a_french_summary),
        cmocka_unit_test(a_refusal_is_french_in_all_its_parts_and_leaves_errors_english),
        cmocka_unit_test(a_french_figure_has_a_decimal_comma),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
