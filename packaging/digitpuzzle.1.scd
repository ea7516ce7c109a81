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

*repair* [*--reveal-only*] [*--hints*] [*--answer* _EQUATION_] [*--lock* _N_,...]
	Find the first good puzzle at the fewest changes.

*minimize* [*--lock* _N_,...]
	Keep the fewest of a good puzzle's digits.

*explain* [*--lang* en|zh|ja]
	Solve step by step, and give the level, from 1 to 5.

*generate* [_KIND_,...] [*--age* _N_] [*--digits* _A_,_B_] [*--level* _L_] [*--blanks* _N_] [*--count* _N_] [*--seed* _S_]
	Make good puzzles. _KIND_ is add, subtract, multiply, divide, long-multiply or
	long-divide. It also takes *--carries*, *--remainder*, *--decimals* and *--like*.

*compose* [*--terms* _N_] [*--total* _WORD_] [*--repeat*] [_WORD_...]
	List every good sum of words from a list.

*discover* _KIND_ [*--digits* _A_,_B_] *--clues* _N_ | *--only* _D_ | *--theme* _DIGITS_
	List every good puzzle of a size that shows just those digits.

*sheet* [*--format* html|latex|svg] [*--title* _TEXT_] [*--steps*] [*--lang* en|zh|ja]
	Write a worksheet and its answer key. It also takes *--part*, *--columns* and
	*--zeros*.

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

*--blank* _CHAR_
	Read _CHAR_ as a blank too.

*--class* _S_=_DIGITS_
	Each cell _S_ is a blank with one of _DIGITS_, which may be odd or even.

*--exclusive*
	No blank holds a digit that is shown or that a letter has.

*--distinct*
	All blanks differ.

*--lone-zero*
	A one-digit number may be 0.

*--leading-zeros*
	Any number may start with 0.

*--equal-letters*
	Different letters may be equal.

*--from* _DIGITS_
	Every blank and letter holds one of these digits.

*--whole* [_RANGE_]
	A lone blank or letter is a whole number, perhaps in a range such as 1-16.

*--find* _QUESTION_
	Ask for a value, as in 'A + B', 'largest ABC' or 'blanks'.

*--fractions*
	A division need not be exact.

*--base* _B_
	The numbers are in base _B_, from 2 to 26.

*--cards* _DIGITS_
	Every cell uses up one of these digits.

# EXIT STATUS

A batch gives its highest: 0 when done, 1 when the answer is no, 2 for bad input
or usage, and 3 when time ran out.

# ENVIRONMENT

*NO_COLOR*
	If set and not empty, nothing is coloured.

# EXAMPLES

```
digitpuzzle repair '6** x *7 = 2*082'
digitpuzzle generate --age 8 --count 20 | digitpuzzle sheet > sheet.html
```

# SEE ALSO

The notation and the full manual are in _share/doc/digitpuzzle/docs_, under the
installation's prefix.
