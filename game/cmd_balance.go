//go:build !js

package game

type balanceCmd struct{}
