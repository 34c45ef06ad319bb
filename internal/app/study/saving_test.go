package study

import (
	"bytes"
	"compress/gzip"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/test/testkit"
)

const threeGames = "[White \"A\"]\n1.d4 *\n\n[White \"B\"]\n1.e4 *\n\n[White \"C\"]\n1.c4 *\n"

func drafts(dir string) []string {
	files, _ := filepath.Glob(filepath.Join(dir, "drafts", "*.pgn"))
	return files
}

func TestAFileChangesOnlyOnSaveAndOnlyInThatGame(t *testing.T) {
	dir := t.TempDir()
	path := put(t, t.TempDir(), threeGames)
	s := open(t, dir, ofFile(path, 2))
	if must(t, s, "end", "e5"); contents(t, path) != threeGames || len(drafts(dir)) != 1 {
		t.Fatalf("%v:\n%s", drafts(dir), contents(t, path))
	}
	told := must(t, s, "save", "Nf3", "save "+path)
	got := contents(t, path)
	if !strings.HasPrefix(got, "[White \"A\"]\n1.d4 *\n\n[Event") || !strings.HasSuffix(got, "1. e4 e5 2. Nf3 *\n\n[White \"C\"]\n1.c4 *\n") ||
		!strings.Contains(told, "game 2 of") || s.Unsaved() || len(drafts(dir)) != 0 {
		t.Errorf("%s, %v:\n%s", told, drafts(dir), got)
	}
}

func TestAFileThatChangedMeanwhileIsNotOverwritten(t *testing.T) {
	for changed, because := range map[string]string{
		threeGames + "\n1. g3 *\n":                            "say merge",
		strings.Replace(threeGames, "1.e4", "1.e4 {Mine}", 1): "this game has been changed",
		"1. g3 *\n" + threeGames:                              "changed or moved",
		"":                                                    "changed or moved",
	} {
		folder := t.TempDir()
		s := open(t, t.TempDir(), ofFile(put(t, folder, threeGames), 2))
		must(t, s, "end", "e5")
		path := put(t, folder, changed)
		for range 2 {
			if refused(t, s, "save", because); contents(t, path) != changed || !s.Unsaved() {
				t.Fatalf("the file has:\n%s", contents(t, path))
			}
		}
		if _, err := say(s, "merge"); (err == nil) != (because == "say merge") {
			t.Errorf("merge: %v", err)
		} else if got := contents(t, path); err == nil && (!strings.Contains(got, "1. e4 e5") || !strings.HasSuffix(got, "1. g3 *\n")) {
			t.Errorf("merged:\n%s", got)
		}
		if must(t, s, "save "+path+"2"); !strings.HasSuffix(contents(t, path+"2"), "1. e4 e5 *\n\n") {
			t.Error(contents(t, path+"2"))
		}
	}
}

func TestAChangeThatKeepsTheSizeAndTheTimeIsSeenToo(t *testing.T) {
	path := put(t, t.TempDir(), threeGames)
	s := open(t, t.TempDir(), ofFile(path, 2))
	was, _ := os.Stat(path)
	if os.WriteFile(path, []byte(strings.Replace(threeGames, "e4", "e3", 1)), 0o600) != nil || os.Chtimes(path, was.ModTime(), was.ModTime()) != nil {
		t.Fatal("the file cannot be changed")
	}
	must(t, s, "comment Hm")
	refused(t, s, "save", "has been changed")
}

func TestWhatCannotBeSavedInPlace(t *testing.T) {
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	if _, err := zipper.Write([]byte("1. e4 *")); err != nil || zipper.Close() != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ name, text, because string }{
		{"a.pgn.gz", packed.String(), "not a plain PGN file"},
		{"a.fen", "4k3/8/8/8/8/8/8/4K3 w - - 0 1", "not a plain PGN file"},
		{"bad.pgn", "1. e4 e5 2. Ke3 Nf6 *", "bad move"},
		{"newer.pgn", `[BackrankFormat "2"] 1. e4 *`, "newer version"},
		{"locked.pgn", "1. e4 *", "read-only"},
	} {
		path, mode := filepath.Join(t.TempDir(), c.name), map[bool]os.FileMode{false: 0o600, true: 0o400}[c.because == "read-only"]
		if err := os.WriteFile(path, []byte(c.text), mode); err != nil {
			t.Fatal(err)
		}
		s := open(t, t.TempDir(), ofFile(path, 0))
		must(t, s, "comment Hm")
		if refused(t, s, "save", c.because); contents(t, path) != c.text {
			t.Errorf("%s was changed", c.name)
		}
		must(t, s, "save "+filepath.Join(t.TempDir(), "copy.pgn"))
	}
}

func TestANewStudyIsSavedAmongTheGamesOrInAFile(t *testing.T) {
	dir, path := t.TempDir(), put(t, t.TempDir(), "1. d4 *")
	s := open(t, dir, route.Study{})
	must(t, s, "e4", "save", "e5", "save")
	games, _ := s.Store.Games()
	if unfinished, _ := s.Store.LatestUnfinished(); len(games) != 1 || games[0].Plies != 2 || unfinished != nil {
		t.Fatalf("%d games, and %v to resume", len(games), unfinished)
	}
	refused(t, s, "save "+path, "say append")
	must(t, s, "append "+path, "Nf3", "save")
	if got := contents(t, path); !strings.HasPrefix(got, "1. d4 *\n\n[Event") || !strings.HasSuffix(got, "1. e4 e5 2. Nf3 *\n\n") || strings.Count(got, "e4") != 1 {
		t.Error(got)
	}
	refused(t, s, "append "+put(t, t.TempDir(), "A shopping list"), "no PGN game")
}

func TestADraftComesBackAndCanBeDiscarded(t *testing.T) {
	dir, path := t.TempDir(), put(t, t.TempDir(), threeGames)
	s := open(t, dir, ofFile(path, 2))
	must(t, s, "d4 d5", "back")
	if elsewhere := open(t, dir, ofFile(path, 2)); elsewhere.Unsaved() {
		t.Error("a draft that is open was taken by another copy")
	}
	closeStudy(s)
	if other := open(t, dir, ofFile(path, 1)); other.Unsaved() {
		t.Error("another game has the draft")
	}
	s = open(t, dir, ofFile(path, 2))
	if told := s.Arrive().Text; movetext(s) != "1. e4 (1. d4 d5) *" || s.at.SAN() != "d4" || !strings.Contains(told, "changes are back") {
		t.Fatalf("%s: %s", told, movetext(s))
	}
	if must(t, s, "discard"); movetext(s) != "1. e4 *" || len(drafts(dir)) != 0 {
		t.Fatalf("%s, %v", movetext(s), drafts(dir))
	}
	if must(t, s, "undo"); movetext(s) != "1. e4 (1. d4 d5) *" || len(drafts(dir)) != 1 {
		t.Errorf("%s, %v", movetext(s), drafts(dir))
	}
}

func TestTheDraftOfAGameThatHasChangedIsAStudyOfItsOwn(t *testing.T) {
	dir, folder := t.TempDir(), t.TempDir()
	s := open(t, dir, ofFile(put(t, folder, "1. e4 *"), 0))
	must(t, s, "d4")
	closeStudy(s)
	if s = open(t, dir, ofFile(put(t, folder, "1. c4 *"), 0)); s.Unsaved() {
		t.Fatal("the draft was laid over another game")
	}
	must(t, s, "drafts")
	s = open(t, dir, session.Do(s, "1").Go.(route.Study))
	if told := s.Arrive().Text; movetext(s) != "1. e4 (1. d4) *" || s.Home.File != "" || !strings.Contains(told, "no longer has the game") {
		t.Errorf("%s: %s in %q", told, movetext(s), s.Home.File)
	}
}

func TestTheLastUnsavedStudyOpensUnlessANewOneIsAskedFor(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir, route.Study{})
	must(t, s, "294", "c4")
	closeStudy(s)
	if s = open(t, dir, route.Study{}); movetext(s) != "1. c4 *" || !strings.Contains(s.Title, "294") {
		t.Fatalf("%s: %s", s.Title, movetext(s))
	}
	to := session.Do(s, "new").Go.(route.Study)
	closeStudy(s)
	if s = open(t, dir, to); s.Unsaved() || !strings.Contains(s.Arrive().Text, "1 draft") {
		t.Error(movetext(s))
	}
}

func TestAStudyThatCannotBeKeptIsPrintedAtTheEnd(t *testing.T) {
	dir := t.TempDir()
	if err := store.WriteFile(filepath.Join(dir, "drafts"), nil); err != nil {
		t.Fatal(err)
	}
	s := open(t, dir, route.Study{})
	must(t, s, "e4")
	failure := s.DraftError()
	var printed strings.Builder
	if s.Close(); s.Finish(&printed) == nil || failure == nil || !strings.Contains(printed.String(), "1. e4 *") {
		t.Errorf("%v: %s", failure, &printed)
	}
}

func TestAReviewThatIsKeptMeanwhileIsNoChange(t *testing.T) {
	dir := t.TempDir()
	path := put(t, store.At(dir).GamesDir(), missedMate)
	s := open(t, dir, ofFile(path, 0))
	must(t, s, "comment First", "review")
	closeStudy(s)
	s = open(t, dir, ofFile(path, 0))
	must(t, s, "review", "end", "comment Second", "save")
	if got := contents(t, path); !strings.Contains(got, "{First [%review") || !strings.Contains(got, "{Second [%review") {
		t.Error(got)
	}
}

func TestPGNExtractReadsAStudy(t *testing.T) {
	program, path := testkit.Peer(t, "pgn-extract"), filepath.Join(t.TempDir(), "study.pgn")
	s := open(t, t.TempDir(), route.Study{})
	must(t, s, "3", `tag White Ada "Ace"`, "O-O!? (e4 {Or [this]} e5) O-O e4 1-0", "comment A {fine} move; [%x]", "arrow e4e5 red", "mark d5", "e5", "save "+path)
	var complaints strings.Builder
	cmd := exec.Command(program, "-s", "-w", "999", path)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	const want = "1. O-O $5 (1. e4 { Or [this] } 1... e5) 1... O-O 2. e4 { A (fine) move; [ %x] [%csl Rd5] [%cal Re4e5] } (2. e4 e5) 1-0"
	if err != nil || complaints.Len() > 0 || !strings.Contains(string(out), want) {
		t.Errorf("%v: %s\n%s", err, &complaints, out)
	}
}

func TestWaitingMovesKeepTheirNotesAndAreNotLostUnasked(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir, route.Study{})
	must(t, s, "1. d4 d5 2. c4 c6 3. Nc3! {Best. [%cal Gc3d5]} Nf6 1-0", "correct 2. Nc3")
	if must(t, s, "save"); s.Question() == nil || s.Question().Text != "Save without the 2 waiting moves?" {
		t.Errorf("it asks %+v", s.Question())
	}
	must(t, s, "no")
	closeStudy(s)
	s = open(t, dir, route.Study{})
	if must(t, s, "correct 2. c4", "rest"); movetext(s) != "1. d4 d5 2. c4 c6 3. Nc3 $1 {Best. [%cal Gc3d5]} 3... Nf6 1-0" {
		t.Error(movetext(s))
	}
	if told := must(t, s, "2... e6", "promote"); !strings.Contains(told, "still 1-0") {
		t.Error(told)
	}
}

func TestASlipTakesNothingAway(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir, route.Study{})
	refused(t, s, "f3 e5 g5 Qh4# 0-1", "g5 is illegal")
	refused(t, s, "g6 Qh4", "g6 is illegal")
	must(t, s, "g4", "rest", "2... Qh4# 1-0")
	closeStudy(s)
	s = open(t, dir, route.Study{})
	if refused(t, s, "undo", "no edit"); movetext(s) != "1. f3 e5 2. g4 Qh4# 0-1" {
		t.Error(movetext(s))
	}
}
