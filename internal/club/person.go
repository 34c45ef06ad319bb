package club

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/backrank/backrank/internal/words"
)

const (
	maxName   = 40
	maxRating = 3999
)

// Titles are FIDE's, in the order in which they break a tie of ratings (C.04.2, 2.2).
var Titles = []string{"GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM"}

// A Person is who a player is from one event to the next. Only the name is needed.
type Person struct {
	Name string `json:"name"`
	// Rating is 0 for none.
	Rating int    `json:"rating,omitzero"`
	Title  string `json:"title,omitzero"`
	// These go to a federation as they came.
	Sex        string `json:"sex,omitzero"`
	Federation string `json:"federation,omitzero"`
	ID         string `json:"id,omitzero"`
	Born       string `json:"born,omitzero"`
}

// OneLine makes any text fit to be shown and compared.
func OneLine(text string) string {
	return norm.NFC.String(strings.Join(strings.Fields(words.Clean(text)), " "))
}

// Tidy cleans a person's texts, or says what is wrong with them.
func (p Person) Tidy() (Person, error) {
	for _, field := range []struct {
		text  *string
		what  string
		limit int
	}{{&p.Name, "name", maxName}, {&p.Title, "title", 3}, {&p.Sex, "sex", 1}, {&p.Federation, "federation", 3}, {&p.ID, "FIDE number", 11}, {&p.Born, "date of birth", 10}} {
		if *field.text = OneLine(*field.text); len([]rune(*field.text)) > field.limit {
			return p, fmt.Errorf("the %s %.50q is longer than %s", field.what, *field.text, words.Count(field.limit, "character"))
		}
	}
	if p.Name == "" {
		return p, errors.New("a player needs a name")
	} else if p.Rating < 0 || p.Rating > maxRating {
		return p, fmt.Errorf("a rating is from 0 to %d, and that of %s is %d", maxRating, p.Name, p.Rating)
	}
	return p, nil
}

// Is reports whether a name is this person's.
func (p Person) Is(name string) bool { return strings.EqualFold(p.Name, name) }

// Fold drops case and accents.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}

// ByName orders people as an index does.
func ByName(a, b Person) int {
	return cmp.Or(cmp.Compare(Fold(a.Name), Fold(b.Name)), cmp.Compare(a.Name, b.Name))
}

func byStrength(a, b Person) int {
	rank := func(p Person) uint { return uint(slices.Index(Titles, p.Title)) } // no title is the largest
	return cmp.Or(b.Rating-a.Rating, cmp.Compare(rank(a), rank(b)), ByName(a, b))
}

// Find returns the number of the player whom a text names: by their name, their number, whole words of
// their name, or how those words begin.
func (e *Event) Find(text string) (int, error) {
	text = OneLine(text)
	if i := slices.IndexFunc(e.Players, func(p Player) bool { return p.Is(text) }); i >= 0 {
		return i + 1, nil
	}
	if n, err := strconv.Atoi(text); err == nil && n >= 1 && n <= len(e.Players) {
		return n, nil
	}
	parts := func(name string) []string {
		return strings.FieldsFunc(Fold(name), func(r rune) bool { return r == ' ' || r == ',' || r == '-' })
	}
	asked := parts(text)
	for _, fits := range []func(word, typed string) bool{strings.EqualFold, strings.HasPrefix} {
		var found []string
		number := 0
		for i, p := range e.Players {
			lacks := func(typed string) bool {
				return !slices.ContainsFunc(parts(p.Name), func(word string) bool { return fits(word, typed) })
			}
			if len(asked) > 0 && !slices.ContainsFunc(asked, lacks) {
				found, number = append(found, p.Name), i+1
			}
		}
		switch {
		case len(found) == 1:
			return number, nil
		case len(found) > 4:
			return 0, fmt.Errorf("%.40q could be any of %d players", text, len(found))
		case len(found) > 1:
			return 0, fmt.Errorf("%.40q could be %s", text, words.Or(found))
		}
	}
	return 0, fmt.Errorf("no player is called %.40q", text)
}
