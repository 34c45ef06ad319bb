package roster

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/club/trf"
	"github.com/backrank/backrank/internal/textfile"
	"github.com/backrank/backrank/internal/words"
)

// A row is a line's cells.
type row struct {
	line  int
	cells []string
}

func (r row) fail(err error) error { return fmt.Errorf("line %d: %w", r.line, err) }

func (r row) String() string {
	return fmt.Sprintf("line %d (%.30q)", r.line, words.Join(", ", r.cells...))
}

// Read returns the people in a text whose lines end in "\n": a report file, a table under a heading that
// has a column of names, or a name a line with or without a rating after it. A note
// names the rows that were passed over and might have been players.
func Read(text string) (people []club.Person, notes []error, err error) {
	if trf.Is(text) {
		e, _, err := trf.Read(text)
		for i := 0; err == nil && i < len(e.Players); i++ {
			people = append(people, e.Players[i].Person)
		}
		return people, nil, err
	}
	return readList(text, true)
}

// readList looks for a heading only if the text may have one.
func readList(text string, headed bool) (people []club.Person, notes []error, err error) {
	if strings.ContainsAny(text, "\x00\x03") {
		return nil, nil, errors.New("it is not text; have the spreadsheet save it as CSV")
	}
	skipped, rows, read, err := layout(text, headed)
	if err != nil {
		return nil, nil, err
	}
	lines := map[string]int{}
	for _, r := range rows {
		p, err := read(r.cells)
		if err == nil {
			p, err = p.Tidy()
		}
		key := p.Key()
		switch {
		case errors.Is(err, errNobody):
			skipped = append(skipped, r)
			continue
		case err != nil && !strings.Contains(strings.TrimSpace(text), "\n"):
			return nil, nil, err
		case err != nil:
			return nil, nil, r.fail(err)
		case lines[key] != 0:
			return nil, nil, r.fail(fmt.Errorf("%s is on line %d too; add something to the name to tell two players apart", p.Name, lines[key]))
		case len(people) == club.MaxPlayers:
			return nil, nil, r.fail(fmt.Errorf("an event has at most %d players", club.MaxPlayers))
		}
		people, lines[key] = append(people, p), r.line
	}
	if len(people) == 0 {
		return nil, nil, errors.New("it has no names")
	}
	return people, passedOver(skipped), nil
}

func passedOver(rows []row) []error {
	const most = 3
	var named []string
	for _, r := range rows[:min(len(rows), most)] {
		named = append(named, r.String())
	}
	if len(rows) > most {
		named = append(named, fmt.Sprint(len(rows)-most, " more"))
	} else if len(rows) == 0 {
		return nil
	}
	return []error{errors.New("passed over " + words.And(named))}
}

// Typed reads what is typed or pasted. On a single line, semicolons part the players, and so do commas if there
// are too many for a surname, a first name and a rating.
func Typed(text string) (people []club.Person, notes []error, err error) {
	text = strings.TrimSpace(textfile.Decode([]byte(text)))
	if text == "" {
		return nil, nil, errors.New("a player needs a name")
	} else if !strings.Contains(text, "\n") {
		if text = strings.ReplaceAll(text, ";", "\n"); len(commaName().FindAllString(text, 2)) == 2 && !strings.Contains(text, "\n") {
			text = commaName().ReplaceAllString(text, "\n$1")
		}
		return readList(text, false)
	}
	return Read(text)
}

var commaName = words.Pattern(`, *(\pL)`)

// errNobody marks a row that is passed over.
var errNobody = errors.New("the row names nobody")

// headingRows is how far down a heading is looked for, under a title and notes.
const headingRows = 20

// layout finds the separator that gives the widest heading, and how the rows under that are read. The rows
// above it are skipped, and so is a heading that could be a player.
func layout(text string, headed bool) (skipped, rows []row, read func([]string) (club.Person, error), err error) {
	var best heading
	separator, under := ',', 0
	for _, comma := range ",;\t|" {
		top, _ := split(text, comma, headingRows)
		for i, r := range top {
			if h := headingOf(r.cells); headed && h.heads(r.cells, i == 0) {
				if len(h) > len(best) {
					best, separator, under = h, comma, i+1
				}
				break
			}
		}
		if best == nil && comma != ',' && len(top) > 0 && len(top[0].cells) > 1 {
			separator = comma
		}
	}
	if rows, err = split(text, separator, under+2*club.MaxPlayers); err != nil {
		return nil, nil, nil, err
	} else if best == nil {
		return nil, rows, func(cells []string) (club.Person, error) { return bare(cells, separator == ',') }, nil
	}
	skipped = slices.Clone(rows[:under])
	if !best.isDoubtful(rows[under-1].cells) {
		skipped = skipped[:under-1]
	}
	return skipped, rows[under:], best.read, nil
}

// split returns the first rows that are not empty, and are no comment.
func split(text string, comma rune, most int) (rows []row, err error) {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.TrimLeadingSpace = comma, -1, true, comma != '\t'
	for len(rows) < most {
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		line, _ := r.FieldPos(0)
		for i, cell := range cells {
			// A spreadsheet is given an apostrophe before what it would take for a formula.
			cells[i] = guard().ReplaceAllString(club.OneLine(ansi.Strip(cell)), "$1$2")
		}
		if strings.Join(cells, "") != "" && !comment().MatchString(cells[0]) {
			rows = append(rows, row{line, cells})
		}
	}
	return rows, nil
}

var (
	guard    = words.Pattern(`(^|;)'(\PL)`)
	comment  = words.Pattern("^(# ?\\pL|sep=|```)")
	listMark = words.Pattern(`^(\d{1,4}[.)]?|[-*•]) `)
	rated    = words.Pattern(`^(.*?)[ (:–-]+(\d{3,}|\d[.,]\d{3})\)?$`)
	figures  = words.Pattern(`^[-+]?[\d., '’]+$`)
	whole    = words.Pattern(`^(?:(\d)[., '’](\d{3})|(\d{1,4}))(?:[.,]0{1,2})?$`)
)

// bare reads a row that has no heading. A comma may stand within a name, after the surname.
func bare(cells []string, commas bool) (p club.Person, err error) {
	cells = slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
	if n := len(cells); n > 0 {
		cells[n-1] = firm(cells[n-1])
	}
	if n := len(cells); commas && n > 1 && len(cells[n-1]) == 3 && thousands().MatchString(cells[n-2]) && figures().MatchString(cells[n-1]) {
		cells = append(cells[:n-2], cells[n-2]+cells[n-1])
	}
	if len(cells) > 1 && figures().MatchString(cells[0]) && len(cells[0]) < 4 {
		cells = cells[1:]
	}
	rating := ""
	if last := len(cells) - 1; last > 0 && (figures().MatchString(cells[last]) || isUnrated(cells[last])) {
		cells, rating = cells[:last], cells[last]
	}
	if len(cells) > 2 || len(cells) == 2 && (!commas || figures().MatchString(cells[1])) || figures().MatchString(cells[0]) {
		return p, fmt.Errorf("%.40q is not a name, or a name and a rating; give a player a line, or head the columns Name and Rating", strings.Join(cells, ", "))
	}
	p.Name = listMark().ReplaceAllString(strings.Join(cells, ", "), "")
	if parts := rated().FindStringSubmatch(p.Name); parts != nil && rating == "" {
		p.Name, rating = parts[1], parts[2]
	}
	if title, name, ok := strings.Cut(p.Name, " "); ok && slices.Contains(club.Titles, title) {
		p.Title, p.Name = title, name
	}
	p.Rating, err = ratingOf(rating)
	return p, err
}

// thousands matches what is left before the comma of 1,850.
var thousands = words.Pattern(`(^|[ (])[123]$`)

func isUnrated(cell string) bool {
	return slices.Contains([]string{"", "-", "–", "—", "?", "n/a", "#n/a", "na", "none", "null", "unrated", "unr", "ungraded", "ug"}, strings.ToLower(cell))
}

var provisional = words.Pattern(`\b(\d{3,4})(?: ?[Pp]\d{0,2}|[AK*?]|/\d{1,2})(\)?)$`)

// firm drops the mark of a rating's standing from the end of a text: 1400P, 1400K, 1400* or 1400/12.
func firm(text string) string { return provisional().ReplaceAllString(text, "$1$2") }

func ratingOf(cell string) (int, error) {
	if isUnrated(cell) {
		return 0, nil
	}
	parts := whole().FindStringSubmatch(firm(cell))
	if parts == nil {
		return 0, fmt.Errorf("%.20q is not a rating, which is a whole number or left out", cell)
	}
	return strconv.Atoi(strings.Join(parts[1:], ""))
}

// Line writes a person as Read takes one.
func Line(p club.Person) string {
	line := strings.TrimSpace(p.Title + " " + p.Name)
	if p.Rating > 0 {
		line += fmt.Sprintf(" %03d", p.Rating)
	}
	return line
}

// Amend gives a person the title, name and rating on a line.
func Amend(p club.Person, line string) (club.Person, error) {
	people, _, err := readList(club.OneLine(line), false)
	if err != nil {
		return p, err
	}
	p.Title, p.Name, p.Rating = people[0].Title, people[0].Name, people[0].Rating
	return p, nil
}
