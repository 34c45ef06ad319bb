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
func (p Person) Is(name string) bool { return p.Key() == Person{Name: name}.Key() }

// Key is the same for namesakes, and only for them.
func (p Person) Key() string { return strings.ToLower(p.Name) }

// RatingText is empty for a person who has no rating.
func (p Person) RatingText() string { return strings.TrimPrefix(strconv.Itoa(p.Rating), "0") }

// nameWords returns a name's words, without case, accents or the signs around them.
func nameWords(name string) (all []string) {
	for word := range strings.FieldsFuncSeq(Fold(name), func(r rune) bool { return r == ' ' || r == ',' || r == '-' }) {
		all = append(all, cmp.Or(strings.TrimFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), word))
	}
	return all
}

// hasWords reports whether each of some words fits one of a name's.
func hasWords(name, some []string, fits func(word, typed string) bool) bool {
	return len(some) > 0 && !slices.ContainsFunc(some, func(typed string) bool {
		return !slices.ContainsFunc(name, func(word string) bool { return fits(word, typed) })
	})
}

// RespeltAs reports whether a name is this person's made fuller, shorter or right, and not someone else's.
func (p Person) RespeltAs(name string) bool {
	old, now := nameWords(p.Name), nameWords(name)
	alike := func(a, b string) bool {
		return strings.HasPrefix(a, b) || strings.HasPrefix(b, a) || isSlip([]rune(a), []rune(b))
	}
	return hasWords(old, now, alike) || hasWords(now, old, alike)
}

// isSlip reports whether two words differ by a letter, or by two that changed places. Short ones that do are two names.
func isSlip(a, b []rune) bool {
	const shortest = 4
	long := max(len(a), len(b)) >= shortest
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return long && (max(len(a), len(b)) <= 1 || len(a) == 2 && slices.Equal(b, []rune{a[1], a[0]}))
}

// Fold drops case and accents.
func Fold(text string) string {
	return unstroked.Replace(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text)))
}

// unstroked has the letters that Unicode does not take apart, as a keyboard without them types them.
var unstroked = strings.NewReplacer("ł", "l", "ø", "o", "đ", "d", "ħ", "h", "ı", "i", "ß", "ss", "æ", "ae", "œ", "oe")

// ByName orders people as an index does.
func ByName(a, b Person) int {
	return cmp.Or(cmp.Compare(Fold(a.Name), Fold(b.Name)), cmp.Compare(a.Name, b.Name))
}

func byStrength(a, b Person) int {
	rank := func(p Person) uint { return uint(slices.Index(Titles, p.Title)) } // no title is the largest
	return cmp.Or(b.Rating-a.Rating, cmp.Compare(rank(a), rank(b)), ByName(a, b))
}

// Find is Among for the event's players.
func (e *Event) Find(text string) (int, error) {
	people := make([]Person, len(e.Players))
	for i, p := range e.Players {
		people[i] = p.Person
	}
	return Among(people, text)
}

// Among returns the number, from 1, of the person whom a text names: by their name, their number, whole words of
// their name, or how those words begin.
func Among(people []Person, text string) (int, error) {
	text = OneLine(text)
	if i := slices.IndexFunc(people, func(p Person) bool { return p.Is(text) }); i >= 0 {
		return i + 1, nil
	}
	if n, err := strconv.Atoi(text); err == nil && n >= 1 && n <= len(people) {
		return n, nil
	}
	asked := nameWords(text)
	for _, fits := range []func(word, typed string) bool{strings.EqualFold, strings.HasPrefix} {
		var found []string
		number := 0
		for i, p := range people {
			if hasWords(nameWords(p.Name), asked, fits) {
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
