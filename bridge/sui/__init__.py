"""The `.sui` compiler: a UI Designer document in; Razor, SCSS and C# for s&box out. It never touches the disk."""
