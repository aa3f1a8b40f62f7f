package store

import "ringout/scenes/people"

func profilesFormat() Format[people.Profiles] {
	return Format[people.Profiles]{
		Name: "profiles", MaxSize: people.MaxSize,
		Default: func() people.Profiles { return nil }, Parse: people.Parse, Encode: (*people.Profiles).Encode,
		Reconcile: func(merged *people.Profiles, v Versions[people.Profiles]) {
			*merged = people.Merge(v.Base, v.Ours, v.Theirs)
		},
	}
}

// LoadProfiles gives the saved profiles. If some were saved and cannot be used,
// the notice tells the player why and where they are kept.
func (st *Store) LoadProfiles() (ps people.Profiles, notice string) {
	ps, err := st.profiles.Load()
	return ps, loadNotice("Profiles", "start anew", err)
}

// SaveProfiles stores what has changed since LoadProfiles or the last call.
func (st *Store) SaveProfiles(ps people.Profiles) error { return st.profiles.Save(ps) }

// PeekProfiles gives the saved profiles, if they can be read. Like PlayerName, it changes nothing.
func (st *Store) PeekProfiles() people.Profiles {
	ps, _ := st.profiles.Peek()
	return ps
}
