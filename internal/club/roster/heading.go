package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/words"
)

type column uint8

const (
	other column = iota
	fullName
	firstName
	surname
	rating
	title
	federation
	id
	born
	sex
)

// columnNames are in lower case, without spaces or signs.
var columnNames = map[column]string{
	fullName:   "name names fullname player players playername participant entrant spieler nom joueur nombre jugador nome naam",
	firstName:  "firstname first forename givenname vorname prénom prenom voornaam",
	surname:    "lastname last surname familyname nachname apellido apellidos cognome achternaam",
	rating:     "rating elo rtg rtgi irtg grade dwz",
	title:      "title titel titre",
	federation: "federation fed",
	id:         "fideid fideno fidenumber idfide",
	born:       "born birthdate dateofbirth dob birthday",
	sex:        "sex gender",
}

// A heading says what each column holds.
type heading []column

func headingOf(cells []string) (h heading) {
	for _, cell := range cells {
		parts := strings.FieldsFunc(strings.ToLower(cell), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		kind := other
		if slices.Contains(parts, "rating") || slices.Contains(parts, "elo") { // as in "FIDE rating"
			kind = rating
		}
		for c, names := range columnNames {
			if slices.Contains(strings.Fields(names), strings.Join(parts, "")) {
				kind = c
			}
		}
		h = append(h, kind)
	}
	return h
}

func (c column) isName() bool { return c == fullName || c == firstName || c == surname }

// heads reports whether the row that h was made from is a heading, and no player who is called Last or Player.
func (h heading) heads(cells []string, first bool) bool {
	hasFigure := slices.ContainsFunc(cells, func(cell string) bool { return figures().MatchString(firm(cell)) || rated().MatchString(firm(cell)) })
	hasDetails := slices.ContainsFunc(h, func(c column) bool { return c != other && !c.isName() })
	return slices.ContainsFunc(h, column.isName) && (hasDetails || !hasFigure && (first || !h.isDoubtful(cells)))
}

// isDoubtful reports whether all that makes a row a heading is one word that is a surname too.
func (h heading) isDoubtful(cells []string) bool {
	var known []string
	for i, c := range h {
		if c != other {
			known = append(known, strings.ToLower(cells[i]))
		}
	}
	return len(known) == 1 && slices.Contains(strings.Fields("player first last spieler nom joueur nome"), known[0])
}

// read takes each thing from the first of its columns that is filled. Of two columns of names, the
// plain one is whichever part the other is not.
func (h heading) read(cells []string) (p club.Person, err error) {
	switch {
	case len(h) == 1:
		return bare(cells, true)
	case slices.Equal(headingOf(cells), h) && h.heads(cells, false):
		return p, errNobody
	case len(cells) > len(h) && strings.Join(cells[len(h):], "") != "":
		return p, fmt.Errorf("it has %d cells under a heading of %d; put quotes round any that holds a comma", len(cells), len(h))
	}
	value := map[column]string{}
	for i, cell := range cells[:min(len(cells), len(h))] {
		if h[i].isName() || !isUnrated(cell) {
			value[h[i]] = cmp.Or(value[h[i]], cell)
		}
	}
	p = club.Person{Name: value[fullName], Federation: strings.ToUpper(value[federation]), ID: value[id], Born: birthOf(value[born])}
	if first, last := value[firstName], value[surname]; p.Name == "" || first+last != "" && !strings.Contains(p.Name, first+last) {
		if first == "" {
			first = p.Name
		} else if last == "" {
			last = p.Name
		}
		p.Name = words.Join(" ", first, last)
	}
	if t := strings.ToUpper(value[title]); slices.Contains(club.Titles, t) {
		p.Title = t
	}
	if len(p.Federation) != 3 {
		p.Federation = "" // a country's name is no use to the report file
	}
	p.Sex = map[string]string{"m": "m", "male": "m", "w": "w", "f": "w", "female": "w"}[strings.ToLower(value[sex])]
	if p.Name == "" && value[rating] == "" || slices.Contains([]string{"total", "average"}, strings.ToLower(p.Name)) {
		return p, errNobody
	}
	p.Rating, err = ratingOf(value[rating])
	return p, err
}

var birth = words.Pattern(`\b(?:19|20)\d\d(?:[-./]\d\d[-./]\d\d|\b)`)

// birthOf keeps only the year unless that comes first, since 01/02/2010 could be two days.
func birthOf(cell string) string {
	return strings.NewReplacer("-", "/", ".", "/").Replace(birth().FindString(cell))
}
