"""The .sharq compiler: text in; C#, USS and diagnostics out."""
