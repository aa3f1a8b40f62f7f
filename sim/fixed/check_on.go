//go:build fixedcheck

package fixed

// Checked says whether operations panic on overflow.
const Checked = true
