digitpuzzle(1)

# NAME

digitpuzzle - solve, check, repair, generate and explain missing-digit puzzles

# SYNOPSIS

*digitpuzzle* _COMMAND_ [_OPTION_...] [_ARGUMENT_...]

*digitpuzzle* < _INPUT_

# DESCRIPTION

A puzzle is an equation in digits, blanks and letters, such as '7 x \*\* = 8\*' or
'SEND + MORE = MONEY', on one line or in columns. It is _good_ when it has exactly
one solution. Puzzles come from the arguments, from *-f* _FILE_, or from standard
input. With no command, piped input goes to *contest*.

# COMMANDS

*solve* [*--limit* _N_ | *--all*] [*--largest* _N_ | *--smallest* _N_]
	List the solutions, 20 by default, or those whose number _N_ is largest or
	smallest.

*count*
	Count the solutions.

*check*
	Say whether the puzzle is good, and mark what is loose or spare.

*repair* [*--all*] [*--reveal-only*] [*--hints*] [*--answer* _EQUATION_] [*--lock* _N_,...]
	Find the first good puzzle at the fewest changes.

*minimize* [*--lock* _N_,...]
	Keep the fewest of a good puzzle's digits.

*explain*
	Solve step by step, and give the level, from 1 to 5.

*generate* [_KIND_,...] [*--curriculum* _COUNTRY_ *--year* _N_] [*--table* _N_] [*--max* _N_] [*--count* _N_] [*--sheets* _N_] [*--seed* _S_]
	Make good puzzles. _KIND_ is add, subtract, multiply, divide, long-multiply,
	long-divide, signs, shapes, letters, fractions, crossword, pyramid,
	arithmagon or magic.

*compose* [*--terms* _N_] [*--total* _WORD_] [*--repeat*] [_WORD_...]
	List every good sum of words from a list.

*discover* _KIND_ [*--digits* _A_,_B_] *--clues* _N_ | *--only* _D_ | *--theme* _DIGITS_
	List every good puzzle of a size that shows just those digits.

*sheet* [*--format* html|latex|svg] [*--title* _TEXT_] [*--steps*]
	Write a worksheet and its answer key.

*contest* [_FILE_]
	Answer input for UVa 12107, Digit Puzzle.

*grade* _INPUT_ _OUTPUT_
	Say why each wrong contest answer is wrong. Either file may be -.

*cases* [*--count* _N_] [*--seed* _S_]
	Write contest input that breaks weak solutions.

# OPTIONS

*digitpuzzle* _COMMAND_ *--help* lists the options of a command, with an example.

*--json*
	Print one line of JSON for each puzzle.

*--time-limit* _SECONDS_
	For each puzzle: 10 by default, or inf. Then, or on Ctrl-C, what is known is
	printed.

*--threads* _N_
	Use up to _N_ threads. Finished answers never depend on it.

*--lang* en|zh|ja
	Answer in English, Chinese or Japanese.

*--find* _QUESTION_
	Ask for a value, as in 'A + B', 'largest ABC', 'blanks' or 'count'.

*--skip-text*
	Leave out words that are not understood, and name them in a note.

Each rule that may follow a puzzle in braces, such as {whole} or {base=7}, is an
option too. *digitpuzzle --help* lists them.

# EXIT STATUS

A batch gives its highest: 0 when done, 1 when the answer is no, 2 for bad input
or usage, and 3 when a result was cut short.

# ENVIRONMENT

*NO_COLOR*
	If set and not empty, nothing is coloured.

# EXAMPLES

```
digitpuzzle repair '6** x *7 = 2*082'
digitpuzzle generate --curriculum us --year 3 --count 20 | digitpuzzle sheet > sheet.html
```

# SEE ALSO

The notation and the full manual are in _share/doc/digitpuzzle/docs_, under the
installation's prefix.
