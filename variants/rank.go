package variants

import (
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/internal/words"
)

const (
	classicalRank = "RNBQKBNR"
	// vacant marks a square of a rank that is still being built.
	vacant = '.'
)

var pieceNames = map[byte]string{
	'K': "king", 'Q': "queen", 'R': "rook", 'B': "bishop", 'N': "knight", 'A': "archbishop", 'C': "chancellor",
}

// A rankRule returns what is wrong with a rank that has the right pieces, or nil. Two ranks with the same fault
// give equal errors.
type rankRule func(rank string) error

func checkRank(rank, army string, rules ...rankRule) error {
	for _, letter := range rank {
		if !strings.ContainsRune(army, letter) {
			return fmt.Errorf("%q is not one of its pieces, which are %s", letter, army)
		}
	}
	if len(rank) != len(army) {
		return fmt.Errorf("it has %d pieces and needs %d", len(rank), len(army))
	}
	for _, letter := range []byte("KQRBNAC") {
		has, needs := strings.Count(rank, string(letter)), strings.Count(army, string(letter))
		if has != needs {
			return fmt.Errorf("it has %s and needs %d", words.Count(has, pieceNames[letter]), needs)
		}
	}
	for _, rule := range rules {
		if err := rule(rank); err != nil {
			return err
		}
	}
	return nil
}

func kingBetweenRooks(rank string) error {
	left, right := pair(rank, 'R')
	if king := strings.IndexByte(rank, 'K'); king < left || king > right {
		return errKingOutside
	}
	return nil
}

func bishopsOnOppositeColors(rank string) error {
	if left, right := pair(rank, 'B'); isDark(left) == isDark(right) {
		return bishopsError{isDark(left), onWhitesRank}
	}
	return nil
}

// pair finds the two pieces of a kind.
func pair(rank string, letter byte) (left, right int) {
	return strings.IndexByte(rank, letter), strings.LastIndexByte(rank, letter)
}

// isDark gives the colour of a square on White's home rank.
func isDark(file int) bool { return file%2 == 0 }

func emptyRank(files int) string { return strings.Repeat(string(vacant), files) }

// vacancies lists the empty files of a rank that pass the test, from the a-file.
func vacancies(rank string, test func(file int) bool) []int {
	var files []int
	for file := range len(rank) {
		if rank[file] == vacant && test(file) {
			files = append(files, file)
		}
	}
	return files
}

func anywhere(int) bool { return true }

func onShade(dark bool) func(int) bool {
	return func(file int) bool { return isDark(file) == dark }
}

func put(rank string, file int, letter byte) string {
	return rank[:file] + string(letter) + rank[file+1:]
}

// fill puts the letters on the empty files, from the a-file.
func fill(rank, letters string) string {
	for i, file := range vacancies(rank, anywhere)[:len(letters)] {
		rank = put(rank, file, letters[i])
	}
	return rank
}

func reverse(rank string) string {
	letters := []byte(rank)
	slices.Reverse(letters)
	return string(letters)
}
