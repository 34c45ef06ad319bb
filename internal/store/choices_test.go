package store

import (
	"os"
	"testing"
)

func TestChoicesOfVersion1OpenAndAreKept(t *testing.T) {
	sample, err := os.ReadFile("testdata/new-game-1.json")
	if err != nil {
		t.Fatal(err)
	}
	s := At(t.TempDir())
	if err := WriteFile(s.choicesPath(), sample); err != nil {
		t.Fatal(err)
	}
	want := Choices{"mcrc", "number", "136404", [2]string{"human", "computer:3"}, [2]string{"Zoë", ""}, [2]string{"5+3", "1"}}
	for range 2 {
		if got, err := s.LastChoices(); err != nil || got != want {
			t.Fatalf("got %+v, %v", got, err)
		}
		want.Start = "7"
		if err := s.SaveChoices(want); err != nil {
			t.Fatal(err)
		}
	}
}

func TestChoicesThatCannotBeReadAreLeftAlone(t *testing.T) {
	for _, text := range []string{`{"version": 2, "who": 7}`, `{"version": 1,`} {
		s := At(t.TempDir())
		if err := WriteFile(s.choicesPath(), []byte(text)); err != nil {
			t.Fatal(err)
		}
		choices, err := s.LastChoices()
		if err == nil || choices.Variant != "chess960" || s.SaveChoices(Choices{}) == nil {
			t.Errorf("%s: got %+v, %v", text, choices, err)
		}
		if after, _ := os.ReadFile(s.choicesPath()); string(after) != text {
			t.Errorf("%s became %s", text, after)
		}
	}
}
