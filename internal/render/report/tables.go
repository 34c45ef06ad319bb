package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/render/page"
	"github.com/backrank/backrank/internal/words"
)

// A Report makes the tables of an event. Round is the one that those of a single round show.
type Report struct {
	*club.Event
	Round int
	// Decimal writes 2.5 for 2½, and a result as two numbers, which a spreadsheet cannot take for a date.
	Decimal bool
}

// Of reports on an event, and on its latest round.
func Of(e *club.Event) Report { return Report{Event: e, Round: len(e.Rounds)} }

// Tables lists the tables by the names that commands take.
var Tables = map[string]func(Report) page.Table{
	"pairings": Report.Pairings, "names": Report.ByName, "standings": Report.Ranking, "crosstable": Report.Crosstable, "players": Report.Attendance,
	"rules": Report.Terms,
}

// TableNames is the keys of Tables, in the order for a list.
var TableNames = []string{"pairings", "names", "standings", "crosstable", "players", "rules"}

func (r Report) points(p club.Points) string {
	if r.Decimal {
		return strconv.FormatFloat(float64(p), 'f', -1, 64)
	}
	return p.String()
}

func rating(p club.Person) string { return strings.TrimPrefix(strconv.Itoa(p.Rating), "0") }

// Pairings has a row for each game, and then one for each player without a game who has not withdrawn.
func (r Report) Pairings() page.Table {
	t := page.Table{Title: fmt.Sprintf("Round %d", r.Round), Note: r.StartNote(), Head: []string{"Board", "White", "Pts", "Result", "Black", "Pts"}}
	if r.Decimal {
		t.Head = []string{"Board", "White", "White's points before", "White's result", "Black", "Black's points before", "Black's result", "Forfeit"}
	}
	cards := r.Cards()
	before := func(number int) string {
		points := r.points(r.Scoring.Total(cards[number-1][:(r.Round-1)*r.Games()]))
		if r.Decimal {
			return points
		}
		return "(" + points + ")"
	}
	for _, s := range r.Slots(r.Round) {
		row := []string{r.Label(s), s.White, before(s.Sides[0]), s.Result.String(), s.Black, before(s.Sides[1])}
		if marks := s.Result.Marks(); r.Decimal && s.Result != club.Pending {
			row[3] = r.points(r.Scoring.Of(marks[0]))
			row = append(row, r.points(r.Scoring.Of(marks[1])), map[bool]string{false: "yes"}[marks[0].Played()])
		}
		t.Rows = append(t.Rows, row)
	}
	for _, number := range r.Idle() {
		entries := cards[number-1][(r.Round-1)*r.Games():][:r.Games()]
		t.Rows = append(t.Rows, []string{"", r.Name(number), before(number), r.points(r.Scoring.Total(entries)), r.noGame(entries[0].Mark), ""})
	}
	return t
}

// Idle lists the round's bye, and then those who asked for one.
func (r Report) Idle() (numbers []int) {
	round := r.Rounds[r.Round-1]
	if round.Bye != 0 {
		numbers = append(numbers, round.Bye)
	}
	for i, p := range r.Players {
		if p.Byes[r.Round] != "" && !round.Has(i+1) {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

func (r Report) noGame(m club.Mark) string {
	if r.System != club.Swiss {
		return "rests"
	} else if m == club.AllocatedBye {
		return "bye"
	}
	return "requested bye"
}

// ByName is the round for a player who is looking for their seat.
func (r Report) ByName() page.Table {
	t := page.Table{Title: fmt.Sprintf("Round %d, by name", r.Round), Note: r.StartNote(), Head: []string{"Name", "Board", "Colour", "Opponent"}}
	for i, b := range r.Rounds[r.Round-1].Boards {
		board, white, black := strconv.Itoa(i+1), r.Name(b.White), r.Name(b.Black)
		t.Rows = append(t.Rows, []string{white, board, "White", black}, []string{black, board, "Black", white})
	}
	cards := r.Cards()
	for _, number := range r.Idle() {
		t.Rows = append(t.Rows, []string{r.Name(number), "", "", r.noGame(cards[number-1][(r.Round-1)*r.Games()].Mark)})
	}
	slices.SortFunc(t.Rows, func(a, b []string) int { return club.ByName(club.Person{Name: a[0]}, club.Person{Name: b[0]}) })
	return t
}

func (r Report) tieBreaks(s club.Standing) []string {
	if r.System == club.Swiss {
		return []string{r.points(s.Points), r.points(s.BuchholzCut1), r.points(s.Buchholz), r.points(s.SonnebornBerger)}
	}
	return []string{r.points(s.Points), strconv.Itoa(s.Wins), r.points(s.SonnebornBerger)}
}

func (r Report) tieBreakNames() (head []string, note string) {
	if r.System == club.Swiss {
		return []string{"Points", "BH-1", "BH", "SB"}, "Ties: Buchholz Cut-1, Buchholz, Sonneborn-Berger, direct encounter."
	}
	return []string{"Points", "Wins", "SB"}, "Ties: direct encounter, wins, Sonneborn-Berger."
}

// Ranking is the standings.
func (r Report) Ranking() page.Table {
	head, note := r.tieBreakNames()
	t := page.Table{Title: "Standings", Note: note, Keys: 2, Head: append([]string{"Rank", "Name", "Rating"}, head...)}
	if n := len(r.Rounds); r.Over() {
		t.Title = "Final standings"
	} else if r.Unfinished() > 0 {
		t.Title += fmt.Sprint(" during round ", n)
	} else if n > 0 {
		t.Title += fmt.Sprint(" after round ", n)
	}
	for _, s := range r.Standings() {
		t.Rows = append(t.Rows, append([]string{strconv.Itoa(s.Rank), r.Name(s.Number), rating(r.Players[s.Number-1].Person)}, r.tieBreaks(s)...))
	}
	return t
}

// Crosstable gives every game of every player, in the order of the standings.
func (r Report) Crosstable() page.Table {
	head, _ := r.tieBreakNames()
	t := page.Table{Title: "Crosstable", Keys: 2, Head: []string{"No.", "Name"},
		Note: "4w1: White against No. 4, won. + and - are forfeits. A bye shows its points."}
	for n := range len(r.Rounds) * r.Games() {
		t.Head = append(t.Head, fmt.Sprint("R", n/r.Games()+1, map[bool]string{true: string(rune('a' + n%2))}[r.TwoGames]))
	}
	t.Head = append(t.Head, head...)
	table, cards, place := r.Standings(), r.Cards(), map[int]int{}
	for i, s := range table {
		place[s.Number] = i + 1
	}
	for i, s := range table {
		row := []string{strconv.Itoa(i + 1), r.Name(s.Number)}
		for _, entry := range cards[s.Number-1] {
			cell := r.points(r.Scoring.Of(entry.Mark))
			if entry.Opponent != 0 && !entry.Mark.Played() {
				cell = string(entry.Mark)
			}
			if entry.Opponent != 0 {
				cell = fmt.Sprintf("%d%.1s%s", place[entry.Opponent], entry.Colour, cell)
			} else if entry.Mark == club.ZeroBye && r.Scoring.Absence == 0 {
				cell = ""
			}
			row = append(row, strings.TrimSpace(cell))
		}
		t.Rows = append(t.Rows, append(row, r.tieBreaks(s)...))
	}
	return t
}

// Alphabetical returns the players' numbers in the order of their names.
func (r Report) Alphabetical() (numbers []int) {
	for i := range r.Players {
		numbers = append(numbers, i+1)
	}
	slices.SortFunc(numbers, func(a, b int) int { return club.ByName(r.Players[a-1].Person, r.Players[b-1].Person) })
	return numbers
}

// Attendance lists the players by name, with who is away.
func (r Report) Attendance() page.Table {
	t := page.Table{Title: words.Count(len(r.Players), "player"), Keys: 2, Head: []string{"No.", "Name", "Rating", "Title", "Away"}}
	for _, number := range r.Alphabetical() {
		p := r.Players[number-1]
		var away []string
		for n := range r.Length() {
			if bye := p.Byes[n+1]; bye != "" {
				away = append(away, fmt.Sprintf("round %d (%s)", n+1, r.points(r.Scoring.Of(bye)*club.Points(r.Games()))))
			}
		}
		if p.Withdrawn {
			away = append(away, "withdrawn")
		}
		t.Rows = append(t.Rows, []string{strconv.Itoa(number), p.Name, rating(p.Person), p.Title, strings.Join(away, ", ")})
	}
	return t
}

// Terms lists what the organiser has chosen.
func (r Report) Terms() page.Table {
	t := page.Table{Title: "Rules", Head: []string{"Rule", "Value"}}
	for _, o := range club.Options {
		t.Rows = append(t.Rows, []string{o.Title, o.Get(r.Rules)})
	}
	return t
}

// Regulars lists the people whom the club remembers, and which of them are in the event.
func (r Report) Regulars(people []club.Person) page.Table {
	t, entered := page.Table{Title: "Regulars", Head: []string{"No.", "Name", "Rating", "Entered"}}, map[string]string{}
	for _, p := range r.Players {
		entered[strings.ToLower(p.Name)] = "yes"
	}
	for i, p := range people {
		t.Rows = append(t.Rows, []string{strconv.Itoa(i + 1), p.Name, rating(p), entered[strings.ToLower(p.Name)]})
	}
	return t
}
