package uci

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/variants"
)

// ratings holds the UCI_Elo from which each level is chosen. They are no measure of strength among people.
var ratings = [search.MaxLevel]int{400, 700, 900, 1150, 1350, 1550, 1750, 1950, 2100, 2300}

// maxElo lets a GUI ask for more than the top rating, and get full strength.
const maxElo = 3000

type settings struct {
	hash, threads, lines, overhead, elo int
	chess960, limitStrength, ponder     bool
	variant                             *variants.Variant
}

var defaultSettings = settings{
	hash: search.DefaultHash, threads: 1, lines: 1, overhead: 10, elo: 1500, variant: variants.Chess960,
}

// level is the strongest whose rating UCI_Elo reaches.
func (s *settings) level() int {
	level := search.MaxLevel
	for s.limitStrength && level > 1 && ratings[level-1] > s.elo {
		level--
	}
	return level
}

type option struct {
	name, description string
	set               func(s *settings, value string) error
}

var options = []option{
	spin("Hash", 1, 4096, func(s *settings) *int { return &s.hash }),
	spin("Threads", 1, 64, func(s *settings) *int { return &s.threads }),
	spin("MultiPV", 1, 256, func(s *settings) *int { return &s.lines }),
	spin("Move Overhead", 0, 5000, func(s *settings) *int { return &s.overhead }),
	// A GUI lets only an engine with this option ponder, and it alone decides when.
	check("Ponder", func(s *settings) *bool { return &s.ponder }),
	check("UCI_Chess960", func(s *settings) *bool { return &s.chess960 }),
	variantOption(),
	check("UCI_LimitStrength", func(s *settings) *bool { return &s.limitStrength }),
	spin("UCI_Elo", ratings[0], maxElo, func(s *settings) *int { return &s.elo }),
}

func spin(name string, least, most int, field func(*settings) *int) option {
	description := fmt.Sprintf("spin default %d min %d max %d", *field(&defaultSettings), least, most)
	return option{name, description, func(s *settings, value string) error {
		n, err := strconv.Atoi(value)
		if err != nil || n < least || n > most {
			return fmt.Errorf("%s must be a whole number from %d to %d, not %q", name, least, most, shorten(value))
		}
		*field(s) = n
		return nil
	}}
}

func check(name string, field func(*settings) *bool) option {
	return option{name, fmt.Sprint("check default ", *field(&defaultSettings)), func(s *settings, value string) error {
		on, err := strconv.ParseBool(value)
		if err != nil {
			return fmt.Errorf("%s must be true or false, not %q", name, shorten(value))
		}
		*field(s) = on
		return nil
	}}
}

// anyChess is the variant that GUIs ask for when they let UCI_Chess960 say the rest.
const anyChess = "chess"

func variantOption() option {
	description := "combo default " + defaultSettings.variant.Name() + " var " + anyChess
	for _, v := range variants.All() {
		description += " var " + v.Name()
	}
	return option{"UCI_Variant", description, func(s *settings, value string) error {
		if strings.EqualFold(value, anyChess) {
			value = defaultSettings.variant.Name()
		}
		v, err := variants.Named(value)
		if err == nil {
			s.variant = v
		}
		return err
	}}
}

func (s *server) setOption(args []string) error {
	_, named := cutAt(args, "name")
	words, value := cutAt(named, "value")
	name := strings.Join(words, " ")
	if name == "" {
		return errors.New("the form is 'setoption name NAME value VALUE'")
	}
	for _, o := range options {
		if !strings.EqualFold(o.name, name) {
			continue
		}
		before := s.settings
		err := o.set(&s.settings, strings.Join(value, " "))
		if s.settings.hash != before.hash || s.settings.threads != before.threads {
			s.searcher = nil
		}
		if s.settings.variant != before.variant {
			s.resetPosition()
		}
		return err
	}
	return fmt.Errorf("there is no option %q", shorten(name))
}
