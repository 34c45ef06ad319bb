package text

import (
	"slices"
	"testing"
)

func TestAColumnIsSetAndSpokenByItsKindWhateverItsHead(t *testing.T) {
	table := Table{
		Columns: []Column{{Head: "Nr", Said: "Nummer", Kind: Figure}, {Head: "Wer", Kind: Name}, {Head: "Ende", Kind: Result}, {Head: "Ort"}},
		Rows:    [][]string{{"1", "Maximilian Featherstonehaugh", "=", "Ulm"}, {"10", "王"}},
	}
	want := []string{"Nr  Wer             Ende  Ort", " 1  Maximilian Fe…   =    Ulm", "10  王"}
	if got := table.Lines(20); !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
	if got := table.Spoken(); got[0] != "Nummer 1, Maximilian Featherstonehaugh, Ende =, Ort Ulm." || got[1] != "Nummer 10, 王." {
		t.Errorf("%q", got)
	}
}
