package plain

import (
	"os"
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/club/clubtest"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
)

var friday = route.Club{Event: "friday"}

// withFriday returns a store with an event whose first round is paired.
func withFriday(t *testing.T, players int, change func(*club.Rules)) *store.Store {
	t.Chdir(t.TempDir())
	s, e := store.At(t.TempDir()), clubtest.New(t, players, change)
	e.Pair()
	if _, err := s.NewEvent(e.Event); err != nil {
		t.Fatal(err)
	}
	return s
}

func saved(t *testing.T, name string) string {
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAClubNightAloudAndTheNextWeeks(t *testing.T) {
	s := store.At(t.TempDir())
	said := talk(t, s, route.Menu{}, "more", "club night", "new Tuesday", "3 2", "set clock soon", "add", "Ada 1800", "ada", "Bo; Cy; Di; Eve", "",
		"edit bo", "Bo Chen 1700", "bye eve", "2", "zero", "pair", "why eve", "reveal", "1/2", "2 0-1", "undo", "2 1-0", "pair", "1-0", "1-0", "standings")
	wantInOrder(t, said, "3. Rounds: 5.", "Rounds: 2.", "is not a clock", "Added Ada.", "Ada is in the event already", "Added 4 players.", "Changed the details of Bo Chen.",
		"Eve has a zero-point bye in round 2.", "Paired round 1.", "The start is still hidden.", "Eve has the bye in round 1.", "Revealed the start of round 1", "White's rank: a1",
		"Board 1, ", "½–½", "Board 2, ", "0–1", "Undone: Round 1, board 2", "Round 1 has all its results.", "requested bye", " wins, with ", "Final standings.", "Rank 1, ")

	said = talk(t, s, route.Club{}, "new tuesday", "new Wednesday", "regulars", "2", "ada", "cy", "cy", "forget eve", "yes", "players")
	wantInOrder(t, said, "Tuesday. finished.", "an event called tuesday already", "3. Rounds: 2.", "Row 2, Bo Chen, Rating 1700.", "Added Bo Chen.", "Removed Cy.",
		"Forgot Eve.", "2 players.", "Number 1, Ada, Rating 1800.")
}

func TestGamesAndScoresheetsEnterTheirResults(t *testing.T) {
	s := withFriday(t, 4, nil)
	said := talk(t, s, friday, "play 1", "start 518", "reveal", "play 1", "f3", "back", "play 1", "e5", "g4", "Qh4", "rematch", "event",
		"scoresheet 2", "1. d4 d5 1/2-1/2", "done", "scoresheet 2", "save", "done", "play 2", "export pgn")
	wantInOrder(t, said, "reveal it first", "White: Ada, 10 minutes", "Black: Cy", "Black wins by checkmate", "The event says who plays next", "Round 1, board 1: Ada 0–1 Cy.",
		"Type the moves", "kept as a draft", "changes are back", "Round 1, board 2: Di ½–½ Bo.", "has a result", "friday.pgn")
	wantInOrder(t, saved(t, "friday.pgn"), `[Event "Friday"]`, `[White "Ada"]`, `[TimeControl "600+5"]`, "Qh4#", `[White "Di"]`, "1. d4 d5 1/2-1/2")
}

func TestEachBoardBuildsItsOwnStart(t *testing.T) {
	s := withFriday(t, 4, func(r *club.Rules) { r.Starts.Method = club.PlayStart })
	said := talk(t, s, friday, "reveal", "play 1", "b", "a", "g", "c", "d", "f", "e", "h", "resign", "yes", "event", "scoresheet 2", "294", "1. c4 1-0", "save", "done", "export pgn all.pgn")
	wantInOrder(t, said, "Each board builds its own start", "White: king on b1", "Ada 0–1 Cy.", "The game's start", "Di 1–0 Bo.")
	wantInOrder(t, saved(t, "all.pgn"), `[Placements "b,a,g,c,d,f,e,h"]`, `[FEN "qnbrkbrn/`)
}

func TestTheOrganisersDice(t *testing.T) {
	s := withFriday(t, 4, func(r *club.Rules) { r.Starts.Method = "bodlaender" })
	wantInOrder(t, talk(t, s, friday, "reveal", "dice", "11111", "keep"), "Roll the dice", "have not been rolled", "Say keep", "hidden until you reveal it")
	if said := talk(t, s, route.Projector{}, "start"); !strings.Contains(said, "still hidden") || strings.Contains(said, "BBQ") {
		t.Error(said)
	}
	talk(t, s, friday, "reveal", "print start", "print names")
	wantInOrder(t, talk(t, s, route.Projector{}, "pairings"), "Round 1: #0 BBQNNRKR.", "O-O-O", "Study time ends within 5 minutes.", "Ada, Board 1, Colour White, Opponent Cy.")
	wantInOrder(t, saved(t, "backrank-friday-round-1-by-name.html"), ">Ada<", ">Bo<", "#0 BBQNNRKR")
}

func TestOverrulingWarnsAndAnImpasseHasAWayOn(t *testing.T) {
	said := talk(t, withFriday(t, 3, nil), friday, "1-0", "pair", "overrule bo v ada", "keep", "overrule bo v ada", "overrule", "undo", "1-0", "pair", "1-0",
		"pair", "pair", "unpair", "pair", "end")
	wantInOrder(t, said, "Warning: Bo and Ada meet a second time (rule C1)", "2. Overrule it\nWith that", "Bo has White against Ada. Cy has the bye.\n", "Undone",
		"Round 4 has no legal pairing", "Paired round 4.", "Took back", "The event ends with round 3.", "Final standings")
}

func TestAnEventsNameAndItsExports(t *testing.T) {
	t.Chdir(t.TempDir())
	said := talk(t, store.At(t.TempDir()), route.Club{}, "new", "", "add Ada; Bo; Cy; Di", "pair", "set name Late Show", "export trf")
	wantInOrder(t, said, "Name, or nothing for Club night ", "1. Name: Club night ", "4 players can fill only 3 of the 5 rounds. Add more", "Paired round 1. 4 players can", "late-show.trf")
}

func TestTheProjectorShowsTheRoundThatWasRevealed(t *testing.T) {
	s := withFriday(t, 4, func(r *club.Rules) { r.System = club.RoundRobin })
	talk(t, s, friday, "pair", "round 1", "start 0", "reveal")
	wantInOrder(t, talk(t, s, route.Projector{}, "pairings", "standings"), "Round 1: #0 BBQNNRKR.", "Round 1, by name", "Sonneborn-Berger 0.", "Ties: ")
}
