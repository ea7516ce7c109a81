#include "syntax/lexer.h"
#include "base/unicode.h"

#include <string.h>

typedef struct {
    const char *next, *end;
    Origin origin; /* of `next` */
    Lexeme *lexemes;
    int count;
    bool wants_operand, in_working, in_question;
    bool is_stated; /* the equation in hand has its relation, or is a question */
} Lexer;

static bool sees(const Lexer *lexer, size_t offset, const char *text) {
    size_t length = strlen(text);
    return (size_t)(lexer->end - lexer->next) >= offset + length &&
           !memcmp(lexer->next + offset, text, length);
}

static bool is_cell(uint32_t code, uint32_t before) {
    if (code < 0x80)
        return code == '*' || (code >= '0' && code <= '9') || (code >= 'A' && code <= 'Z');
    return is_shape(code) || code == U'□' ||
           (is_letter(code, before) && upper_case_of(code) == code && plain_form(code) == code);
}

/* number = cell+ ("." cell+)? */
static bool take_number(Lexer *lexer) {
    uint32_t before = 0;
    for (bool has_point = false; lexer->next < lexer->end; lexer->origin.column++) {
        uint32_t code = 0;
        size_t size = utf8_decode(lexer->next, (size_t)(lexer->end - lexer->next), &code);
        if (!is_cell(code, before) && (code != '.' || !before || has_point))
            break;
        has_point |= code == '.';
        lexer->lexemes[lexer->count++] = (Lexeme){SIGN_NONE, before = code, lexer->origin};
        lexer->next += size;
    }
    lexer->wants_operand = before == '.' || !before;
    return before;
}

static bool may_come_next(const Lexer *lexer, Sign sign) {
    Fixity fixity = signs[sign].fixity;
    if (sign == SIGN_NO_ROW)
        return lexer->wants_operand && lexer->in_working;
    if (sign == SIGN_COMMA || sign == SIGN_CLOSE_WORKING)
        return !lexer->wants_operand && lexer->in_working;
    if (lexer->in_working || (fixity == NAME && !lexer->in_question))
        return false;
    return lexer->wants_operand ==
           (fixity == PREFIX || fixity == FUNCTION || fixity == NAME || sign == SIGN_OPEN);
}

/* With its spaces, or 0 if something else comes next. */
static size_t length_of_sign(const Lexer *lexer, Sign sign) {
    size_t before = has_space_before(sign);
    if (!sees(lexer, 0, before ? " " : "") || !sees(lexer, before, signs[sign].plain))
        return 0;
    size_t length = before + strlen(signs[sign].plain);
    if (!has_space_after(sign))
        return length;
    return sees(lexer, length, " ") && !sees(lexer, length, " {") ? length + 1 : 0;
}

static bool take_sign(Lexer *lexer) {
    Sign sign = SIGN_NONE;
    size_t longest = 0;
    for (Sign each = SIGN_PLUS; each <= SIGN_SEMICOLON; each++) {
        size_t length = may_come_next(lexer, each) ? length_of_sign(lexer, each) : 0;
        if (length > longest) {
            sign = each;
            longest = length;
        }
    }
    if (!sign || (sign == SIGN_SEMICOLON && !lexer->is_stated))
        return false;
    Origin origin = {lexer->origin.line, lexer->origin.column + has_space_before(sign)};
    bool is_minus = sign == SIGN_NEGATIVE || sign == SIGN_NO_ROW;
    lexer->lexemes[lexer->count++] = (Lexeme){is_minus ? SIGN_MINUS : sign, .origin = origin};
    lexer->next += longest;
    lexer->origin.column += (int)longest;
    lexer->wants_operand = signs[sign].fixity != POSTFIX && sign != SIGN_CLOSE &&
                           sign != SIGN_CLOSE_WORKING && sign != SIGN_NO_ROW &&
                           sign != SIGN_BLANKS && sign != SIGN_SOLUTIONS;
    lexer->in_working ^= sign == SIGN_OPEN_WORKING || sign == SIGN_CLOSE_WORKING;
    lexer->in_question |= starts_question(sign);
    lexer->is_stated =
        sign != SIGN_SEMICOLON && (lexer->is_stated || signs[sign].precedence == BINDS_SIDES);
    return true;
}

/* Lines that look canonical, but are typed: in "9○3○2 = 8" the circles are missing signs, and
 * without another shape □ is a blank. */
static bool is_look_alike(const Lexer *lexer) {
    int sign_count = 0, equals = 0;
    bool has_box = false, has_shape = false;
    for (int i = 0; i < lexer->count; i++) {
        Lexeme lexeme = lexer->lexemes[i];
        sign_count += lexeme.sign != SIGN_NONE;
        equals = lexeme.sign == SIGN_EQUALS ? i : equals;
        has_box |= lexeme.code == U'□';
        has_shape |= is_shape(lexeme.code);
    }
    return (has_box && !has_shape) || (sign_count == 1 && equals && 2 * equals + 1 != lexer->count);
}

int lex_line(const char *text, size_t length, Origin start, Lexeme *lexemes, size_t *used) {
    Lexer lexer = {text, text + length, start, lexemes, .wants_operand = true};
    while (lexer.next < lexer.end && !sees(&lexer, 0, " {")) {
        bool has_number = lexer.wants_operand && take_number(&lexer);
        if (has_number ? lexer.wants_operand : !take_sign(&lexer))
            return 0;
    }
    *used = (size_t)(lexer.next - text);
    bool is_whole = lexer.is_stated && !lexer.wants_operand &&
                    (lexer.next == lexer.end || lexer.end[-1] == '}');
    return is_whole && !is_look_alike(&lexer) ? lexer.count : 0;
}
