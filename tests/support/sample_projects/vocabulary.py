"""The words and random choices that generated components are made of."""

import random
from collections.abc import Sequence

# ruff: noqa: SIM905
AREAS = {
    "Hud": "Ammo Boss Buff Combo Compass Health Objective Radar",
    "Inventory": "Armor Bag Craft Gem Loot Potion Recipe Weapon",
    "Lobby": "Arena Draft Map Match Queue Region Server Squad",
    "Progress": "Badge Level Perk Quest Rank Season Skill Trophy",
    "Settings": "Account Audio Camera Control Display Language Privacy Video",
    "Shop": "Bundle Cart Coupon Gift Market Offer Trade Wallet",
    "Social": "Chat Clan Friend Guild Invite Mail Party Profile",
    "World": "Camp Dungeon Harbor Journal Mount Portal Vendor Weather",
}
KINDS = {
    "Cards": "Card Tile Preview Summary",
    "Dialogs": "Dialog Popup Prompt Wizard",
    "Panels": "Panel Sidebar Drawer Toolbar",
    "Screens": "Screen Page Overview Browser",
    "": "Widget Banner Tracker Editor",
}
QUALIFIERS = "Compact Daily Detail Filter History Quick Reward Search Stats Status Upgrade Weekly".split()
NOUNS = (
    "Ally Bonus Bounty Chapter Contract Crew Deck Emote Faction Hero Lane Mission "
    "Outpost Pet Raid Relic Rival Route Rune Scout Spell Stash Ticket Totem Tower Wave"
).split()
QUANTITIES = "Charge Energy Focus Fuel Fury Heat Mana Morale Oxygen Shield Stamina Supply".split()
STATS = "Accuracy Agility Assists Damage Deaths Gold Kills Luck Ping Range Score Speed Streak Wins".split()
VERBS = "Accept Buy Claim Decline Equip Join Leave Pin Refresh Repair Retry Sell Share Skip Unlock".split()
ADJECTIVES = "Ancient Broken Crimson Elite Frozen Gilded Hidden Iron Lost Rare Royal Silent Wild".split()
STATES = "Active Busy Expired Featured Locked Muted Online Pinned Ready Selected".split()
TABS = "All Archive Friends Global Local Owned Recent Saved".split()
OPTIONS = "Autosave Bloom Crossplay Hints Rumble Shadows Subtitles Voice".split()
MEMBERS = "Cost Description Owner Rarity Role Status Tier Zone".split()
SLOTS = "default header footer actions icon aside".split()
KEYS = "Q W E R A S D F Z X C V 1 2 3 4 5 6 Tab Esc Alt Ctrl Shift Space".split()
SENTENCES = (
    "No {noun} here yet",
    "Pick a {noun} to continue",
    "Your {noun} is ready",
    "This {noun} expires in {n} days",
    "Reach level {n} to unlock this {noun}",
    "Couldn't load the {noun}",
    "Syncing {noun} data…",
    "{n} players want this {noun}",
    "New {noun} — {n}% off",
)


class RandomSource:
    """Random choices built on random() alone, the one sequence Python keeps stable."""

    def __init__(self, seed: str) -> None:
        self.unit = random.Random(seed).random

    def is_chosen(self, probability: float) -> bool:
        return self.unit() < probability

    def choose_integer(self, low: int, high: int) -> int:
        return low + int(self.unit() * (high - low + 1))

    def choose_one[T](self, options: Sequence[T]) -> T:
        return options[self.choose_integer(0, len(options) - 1)]

    def choose_several[T](self, options: Sequence[T], low: int, high: int) -> list[T]:
        pool = list(options)
        count = min(self.choose_integer(low, high), len(pool))
        return [pool.pop(self.choose_integer(0, len(pool) - 1)) for _ in range(count)]


def generate_color(rng: RandomSource) -> str:
    red, green, blue = (rng.choose_integer(0, 255) for _ in range(3))
    return rng.choose_one(
        (
            f"#{red:02x}{green:02x}{blue:02x}",
            f"rgb({red}, {green}, {blue})",
            f"rgba({red}, {green}, {blue}, 0.{rng.choose_integer(2, 9)})",
            f"var(--color-{rng.choose_one(('accent', 'muted', 'surface', 'warning'))})",
        )
    )


def generate_declarations(rng: RandomSource, role: str, max_count: int) -> list[str]:
    """Up to `most` USS declarations that suit a "box", "text" or "state" rule."""

    def format_pixels(low: int, high: int) -> str:
        return f"{rng.choose_integer(low, high) * 2}px"

    if role == "box":
        pool = [
            f"flex-direction: {rng.choose_one(('row', 'column'))};",
            f"align-items: {rng.choose_one(('center', 'flex-start', 'stretch'))};",
            f"justify-content: {rng.choose_one(('center', 'space-between', 'flex-end'))};",
            f"padding: {format_pixels(1, 8)} {format_pixels(2, 12)};",
            f"margin-{rng.choose_one(('top', 'bottom'))}: {format_pixels(1, 10)};",
            f"background-color: {generate_color(rng)};",
            f"border-radius: {format_pixels(1, 8)};",
            f"min-height: {format_pixels(8, 40)};",
            "flex-grow: 1;",
        ]
    elif role == "text":
        pool = [
            f"font-size: {format_pixels(5, 16)};",
            f"color: {generate_color(rng)};",
            f"-unity-font-style: {rng.choose_one(('bold', 'italic'))};",
            f"-unity-text-align: middle-{rng.choose_one(('left', 'center', 'right'))};",
            f"margin-{rng.choose_one(('left', 'right'))}: {format_pixels(1, 8)};",
            "white-space: normal;",
        ]
    else:
        pool = [
            f"opacity: 0.{rng.choose_integer(3, 9)};",
            f"border-color: {generate_color(rng)};",
            f"background-color: {generate_color(rng)};",
            f"scale: 1.0{rng.choose_integer(1, 8)};",
        ]
    return rng.choose_several(pool, 1, max_count)
