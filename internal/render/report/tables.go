package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/render/text"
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

// tables holds each by the name that commands take.
var tables = map[string]func(Report) text.Table{
	"pairings": Report.pairings, "names": Report.byName, "standings": Report.ranking, "crosstable": Report.crosstable, "players": Report.attendance,
	"rules": Report.terms,
}

// Table returns the table that has a name, or says why the event has none such.
func (r Report) Table(name string) (text.Table, error) {
	if tables[name] == nil {
		return text.Table{}, fmt.Errorf("there is no table %.20q; say %s", name, words.Or(slices.Sorted(maps.Keys(tables))))
	} else if _, err := r.Event.Round(r.Round); err != nil && ofARound(name) {
		return text.Table{}, err
	}
	return tables[name](r), nil
}

func ofARound(name string) bool { return name == "pairings" || name == "names" }

// ForTheRoom is the table of a projector's view, and the gist of that: where to sit, or who has what. Before the first round
// it lists the players.
func (r Report) ForTheRoom(v club.View) (whole, gist text.Table) {
	first := func(t text.Table, columns int) text.Table {
		return t.Only(func(i int, _ text.Column) bool { return i < columns })
	}
	switch {
	case r.Round == 0:
		whole = r.attendance().Only(func(_ int, c text.Column) bool { return c == nameColumn || c == ratingColumn })
		return whole, first(whole, 1)
	case v == club.ShowPairings:
		whole = r.byName()
		whole.Note = "" // the projector has more to say of the start
		gist = first(whole, 3)
		for _, row := range gist.Rows {
			row[2] = cmp.Or(row[2], "no game")
		}
		return whole, gist
	}
	whole = r.ranking().Only(func(_ int, c text.Column) bool { return c != ratingColumn })
	return whole, first(whole, 3)
}

var (
	nameColumn   = text.Column{Head: "Name", Kind: text.Name}
	ratingColumn = figure("Rating", "")
)

func figure(head, said string) text.Column {
	return text.Column{Head: head, Said: said, Kind: text.Figure}
}

func party(head string) text.Column { return text.Column{Head: head, Kind: text.Party} }

func (r Report) points(p club.Points) string {
	if r.Decimal {
		return strconv.FormatFloat(float64(p), 'f', -1, 64)
	}
	return p.String()
}

// pairings has a row for each game, and then one for each player without a game who has not withdrawn.
func (r Report) pairings() text.Table {
	t := text.Table{Title: fmt.Sprintf("Round %d", r.Round), Note: r.StartNote(), Columns: []text.Column{
		figure("Board", ""), party("White"), figure("Pts", "on"), {Head: "Result", Kind: text.Result}, party("Black"), figure("Pts", "on")}}
	if r.Decimal {
		t.Columns = text.Headed("Board", "White", "White's points before", "White's result", "Black", "Black's points before", "Black's result", "Forfeit")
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
	for _, number := range r.idle() {
		entries := cards[number-1][(r.Round-1)*r.Games():][:r.Games()]
		gets := r.points(r.Scoring.Total(entries))
		if r.System != club.Swiss {
			gets = ""
		}
		t.Rows = append(t.Rows, []string{"", r.Name(number), before(number), gets, r.noGame(entries[0].Mark), ""})
	}
	return t
}

// idle lists the round's bye, and then those who asked for one.
func (r Report) idle() (numbers []int) {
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

// byName is the round for a player who is looking for their seat.
func (r Report) byName() text.Table {
	t := text.Table{Title: fmt.Sprintf("Round %d, by name", r.Round), Note: r.StartNote(), Columns: []text.Column{nameColumn, figure("Board", ""), {Head: "Colour"}, party("Opponent")}}
	for i, b := range r.Rounds[r.Round-1].Boards {
		board, white, black := strconv.Itoa(i+1), r.Name(b.White), r.Name(b.Black)
		t.Rows = append(t.Rows, []string{white, board, "White", black}, []string{black, board, "Black", white})
	}
	cards := r.Cards()
	for _, number := range r.idle() {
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

func (r Report) tieBreakNames() (head []text.Column, note string) {
	points, berger := figure("Points", ""), figure("SB", "Sonneborn-Berger")
	if r.System == club.Swiss {
		return []text.Column{points, figure("BH-1", "Buchholz Cut-1"), figure("BH", "Buchholz"), berger},
			"Ties: Buchholz Cut-1 (BH-1), Buchholz (BH), Sonneborn-Berger (SB), direct encounter. Buchholz adds up the opponents' points; Cut-1 drops the lowest."
	}
	return []text.Column{points, figure("Wins", ""), berger}, "Ties: direct encounter, wins, Sonneborn-Berger (SB)."
}

// ranking is the standings.
func (r Report) ranking() text.Table {
	head, note := r.tieBreakNames()
	t := text.Table{Title: "Standings", Note: note, Keys: 2, Columns: append([]text.Column{figure("Rank", ""), nameColumn, ratingColumn}, head...)}
	if n := len(r.Rounds); r.Over() {
		t.Title = "Final standings"
	} else if r.Unfinished() > 0 {
		t.Title += fmt.Sprint(" during round ", n)
	} else if n > 0 {
		t.Title += fmt.Sprint(" after round ", n)
	}
	for _, s := range r.Standings() {
		t.Rows = append(t.Rows, append([]string{strconv.Itoa(s.Rank), r.Name(s.Number), r.Players[s.Number-1].RatingText()}, r.tieBreaks(s)...))
	}
	return t
}

// crosstable gives every game of every player, in the order of the standings.
func (r Report) crosstable() text.Table {
	head, _ := r.tieBreakNames()
	t := text.Table{Title: "Crosstable", Keys: 2, Columns: []text.Column{figure("Place", ""), nameColumn},
		Note: "4w1: White against place 4, won. + and - are forfeits. A bye shows its points."}
	for n := range len(r.Rounds) * r.Games() {
		t.Columns = append(t.Columns, figure(fmt.Sprint("R", n/r.Games()+1, map[bool]string{true: string(rune('a' + n%2))}[r.TwoGames]), ""))
	}
	t.Columns = append(t.Columns, head...)
	table, cards, place := r.Standings(), r.Cards(), map[int]int{}
	for i, s := range table {
		place[s.Number] = i + 1
	}
	for i, s := range table {
		row := []string{strconv.Itoa(i + 1), r.Name(s.Number)}
		for n, entry := range cards[s.Number-1] {
			cell := r.points(r.Scoring.Of(entry.Mark))
			if entry.Opponent != 0 && !entry.Mark.Played() {
				cell = string(entry.Mark)
			}
			if entry.Opponent != 0 {
				cell = fmt.Sprintf("%d%.1s%s", place[entry.Opponent], entry.Colour, cell)
			} else if entry.Mark == club.ZeroBye && r.Scoring.Absence == 0 && r.Players[s.Number-1].Byes[n/r.Games()+1] == "" {
				cell = ""
			}
			row = append(row, strings.TrimSpace(cell))
		}
		t.Rows = append(t.Rows, append(row, r.tieBreaks(s)...))
	}
	return t
}

// alphabetical returns the players' numbers in the order of their names.
func (r Report) alphabetical() (numbers []int) {
	for i := range r.Players {
		numbers = append(numbers, i+1)
	}
	slices.SortFunc(numbers, func(a, b int) int { return club.ByName(r.Players[a-1].Person, r.Players[b-1].Person) })
	return numbers
}

// attendance lists the players by name, with who is away.
func (r Report) attendance() text.Table {
	t := text.Table{Title: words.Count(len(r.Players), "player"), Keys: 2, Columns: []text.Column{figure("No.", "Number"), nameColumn, ratingColumn, {Head: "Title"}, {Head: "Away"}}}
	for _, number := range r.alphabetical() {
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
		t.Rows = append(t.Rows, []string{strconv.Itoa(number), p.Name, p.RatingText(), p.Title, strings.Join(away, ", ")})
	}
	return t
}

// terms lists what the organiser has chosen.
func (r Report) terms() text.Table {
	t := text.Table{Title: "Rules", Columns: text.Headed("Rule", "Value")}
	for _, o := range r.Options() {
		t.Rows = append(t.Rows, []string{o.Title, o.Get(r.Rules)})
	}
	return t
}

// Regulars lists the people whom the club remembers, and which of them are in the event.
func (r Report) Regulars(people []club.Person) text.Table {
	t, entered := text.Table{Title: "Regulars", Columns: []text.Column{figure("Row", ""), nameColumn, ratingColumn, {Head: "Entered"}}}, map[string]string{}
	for _, p := range r.Players {
		entered[p.Key()] = "yes"
	}
	for i, p := range people {
		t.Rows = append(t.Rows, []string{strconv.Itoa(i + 1), p.Name, p.RatingText(), entered[p.Key()]})
	}
	return t
}
