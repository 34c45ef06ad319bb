package variants

// FacingFile is the file on which the other side's rank has the piece that answers the one on this
// file: the same file, unless the variant reverses Black's rank.
func (v *Variant) FacingFile(file int) int {
	if v.reversed {
		return v.Files() - 1 - file
	}
	return file
}
