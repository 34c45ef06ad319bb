package plain

import (
	"testing"
	"time"

	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/variants"
)

func TestPuzzlesInWordsAreRecorded(t *testing.T) {
	s := store.At(t.TempDir())
	_, err := s.UpdateLearner("Ada", func(l *store.Learner) { l.Practice.Note(time.Now(), false, practice.TwoSquares) })
	if err != nil {
		t.Fatal(err)
	}
	to := route.Puzzles{Learner: "Ada", Variant: variants.Classical, Kind: "landing"}
	wantInOrder(t, talk(t, s, to, "nonsense", "piece king", "e4", "hint", "answer", "back"),
		"for Ada", "Puzzle 1.", "only one way", "Answer with a square", "White kings:", "Not quite. ", "neither piece leaves it", "Hint: ", "Here is the answer.", "Puzzle 2.")
	wantInOrder(t, talk(t, s, route.Progress{Learner: "Ada"}), "Missed: the king goes two squares.", "missed 2 of the last 2")
}

func TestAPositionFromAGameIsAskedInWords(t *testing.T) {
	s := store.At(t.TempDir())
	_, err := s.UpdateLearner("", func(l *store.Learner) {
		l.Practice.AddPosition(time.Now(), practice.Position{
			Variant: "chess960", FEN: "3k4/8/8/8/8/8/1r6/R2K4 w A - 0 1", Good: []string{"d1a1"}, Played: "a1a8", Explanation: "It wins\x1b the rook.",
		})
	})
	if err != nil {
		t.Fatal(err)
	}
	wantInOrder(t, talk(t, s, route.Puzzles{}, "Ra8", "ooo"), "you played Ra8+", "what you played", "Solved in the end. The best move is O-O-O+. It wins")
}

func TestASprintInWordsEndsAtTheThirdMiss(t *testing.T) {
	wantInOrder(t, talk(t, store.At(t.TempDir()), route.Puzzles{}, "sprint", "skip", "answer", "e4", "back"),
		"has begun", "misses 1", "misses 2", "The sprint is over. You solved 0", "Puzzle 2.")
}
