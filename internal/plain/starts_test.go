package plain

import (
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/school"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/settings"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/variants"
)

func thenEdit(start variants.Start) route.Route {
	return route.Editor{Position: engine.NewPosition(start)}
}

func TestDiceByThePlayersOwnDie(t *testing.T) {
	to := route.Dice{Method: variants.Bodlaender, Then: thenEdit}
	wantInOrder(t, talk(t, store.At(t.TempDir()), to, "7", "six", "6", "1", "undo", "2", "3 3 2 3 1", "3, 3, 2, 3", "fen"),
		"Roll 1 for a1, 2 for c1, 3 for e1, 4 for g1, 5 to 6 to roll again.",
		"A die shows 1 to 6, not 7.", "Say a face from 1 to 6", "A 6 picks no square.",
		"A 1 puts the bishop on a1.", "A 2 puts the bishop on c1.", "Too many rolls",
		"Rook, king and rook fill what is left, in that order. That is a1, e1 and h1.", "The rolls 623323 give Chess960 #518 RNBQKBNR",
		"Position editor", "RNBQKBNR w HAha")
}

func TestDiceRolledByTheProgram(t *testing.T) {
	to := route.Dice{Variant: variants.DFRC, Then: thenEdit}
	wantInOrder(t, talk(t, store.At(t.TempDir()), to, "roll", "all"),
		"reconstruction", "puts the king on", "8.\n", "give Double Fischer Random #", "Position editor")
}

func TestEditorLineByLine(t *testing.T) {
	said := talk(t, store.At(t.TempDir()), route.Editor{},
		"help", "clear", "xe8", "board", "play", "undo", "white rook h1", "right h1", "black rook f8", "Pa8", "castling", "black", "fen")
	wantInOrder(t, said,
		"Rooks with a right: a1, h1, a8, h8.", "right h1: give or take",
		"Not playable yet: Black has no king.", "Pieces: e1 white king.", "Black has no king.",
		"Rooks with a right: h1.", "No pawn can stand on an end rank", "would cross f1",
		"Black to move", "4kr2/8/8/8/8/8/8/4K2R b H - 0 1")
}

func TestBrowsingStartsLineByLine(t *testing.T) {
	said := talk(t, store.At(t.TempDir()), route.Starts{}, "959", "next", "previous", "rnbqknbr", "variant", "modern", "rank 8", "edit")
	wantInOrder(t, said, "960 starts.", "#518 RNBQKBNR", "#959 RKRNNQBB", "the last start", "#958", "both bishops are on dark squares",
		"Ten files", "#136404", "c8 black chancellor", "Position editor")
}

func TestOddsLineByLine(t *testing.T) {
	wantInOrder(t, talk(t, store.At(t.TempDir()), route.Odds{}, "die", "2"), "reconstruction", "442/81", "1/6", "67/10")
}

func TestHelpInTheStartsIsNotARank(t *testing.T) {
	wantInOrder(t, talk(t, store.At(t.TempDir()), route.Starts{}, "help"), "Say a start's number or its letters.", "random: any start.")
}

func TestCardsAndEndingsAreInThePlayersLetters(t *testing.T) {
	s := store.At(t.TempDir())
	if err := s.ChangeSettings(func(chosen *settings.Settings) { chosen.Letters = "fr" }); err != nil {
		t.Fatal(err)
	}
	lesson, err := course.Read("one.lesson", strings.NewReader("title: T\nabout: A.\nrecap: Play Nf3.\n\ncheck\nposition: 518\nshow: card\ndo: land O-O\n"))
	if err != nil {
		t.Fatal(err)
	}
	const card = "Ff1 Cg1"
	wantInOrder(t, talk(t, s, route.Starts{}), card)
	wantInOrder(t, talk(t, s, route.Lesson{Lesson: lesson}, "g1", "f1"), card, "Play Cf3.")
	if ending := (school.Sheet{Ending: []string{"Play Nf3."}}).In(session.NewHost(s, nil).Letters()).Ending; ending[0] != "Play Cf3." {
		t.Errorf("got %q", ending)
	}
}
