"""s&box projects and generated files"""

from bridge.diagnostics import Message

INVALID_OUTPUT_DIRECTORY = Message(
    "UIB2002",
    "error",
    "The output directory '{directory}' {reason}. Use a path such as Code/UI, relative to the project.",
    "Output must be inside the project after symbolic links are resolved."
    " An absolute path breaks on a teammate's machine.",
)
# The values of `reason`.
INVALID_PATH_REASON = "is not a valid path"
INVALID_WINDOWS_PATH_REASON = "is not a valid path on Windows"
OUTSIDE_PROJECT_REASON = "is outside the project"
RESERVED_DIRECTORY_REASON = "is in the reserved directory {name}"
OUTPUT_NOT_COMPILED = Message(
    "UIB2003",
    "warning",
    "s&box does not compile game code in '{directory}'. Use a directory under Code/, such as Code/UI.",
    "Under `Code/`, directories named `editor`, `unittest` and `obj` are skipped too.",
)
OUTPUT_CONFLICT = Message(
    "UIB2004",
    "error",
    "Cannot write '{output}': {reason}. Nothing was written for this document. Move that file, or change"
    " Output.ClassName or Output.RootFolder.",
    "A file is replaced only if its header names this document.",
)
# The values of `reason`.
NOT_A_FILE_REASON = "it is a link, a directory or a file that cannot be read"
NO_HEADER_REASON = "it exists without a generated header, so it is treated as hand-written"
OTHER_DOCUMENT_REASON = "it was generated from {path}"
UNKNOWN_DOCUMENT_REASON = "it was generated from another document, {id}"
SHARED_OUTPUT_REASON = "{path} generates it too"
CHILD_NOT_BUILT = Message(
    "UIB2005",
    "error",
    "This document embeds {child}, which was not compiled. Its output is unchanged until that is fixed.",
    "The parent's code names the child's class and variables, so writing it alone could break the game's build.",
)
MISSING_IMAGE = Message(
    "UIB2006",
    "warning",
    "The image '{image}' is not in Assets/.",
    "Image paths are relative to the `Assets/` directory of the project or of a library. An image that comes with"
    " the engine or a cloud package still works.",
)
BACKUP_FAILED = Message(
    "UIB2007",
    "error",
    "This file could not be backed up, so it is unchanged: {reason}.",
    "Backups go to `.sui-backups/` in the project. Free some disk space, or check that directory's permissions.",
)
LINK_OUTSIDE_PROJECT = Message(
    "UIB2008",
    "error",
    "This path resolves to a location outside the project, so nothing is written or deleted there.",
    "Replace the link with a real directory.",
)
EDITS_REPLACED = Message(
    "UIB2009",
    "warning",
    "This generated file had been edited. The edited version is now {backup}.",
    "Put styles in the `.User.scss` file and code in a partial class: neither is ever changed.",
)
OBSOLETE_MOVED = Message(
    "UIB2010",
    "info",
    "This file is no longer generated, and was moved to {backup}.",
    "Its document was deleted, or has another class name or output directory now. To move generated files, change"
    " `Output.RootFolder`.",
)
OBSOLETE_KEPT = Message(
    "UIB2011",
    "warning",
    "The manifest lists '{output}', which is no longer generated. It was kept, because {reason}.",
    "Delete the file yourself if you do not need it.",
)
# The values of `reason`.
OUTSIDE_OUTPUT_REASON = "it is outside the output directory"
USER_FILE_REASON = "its name is that of a user file"
OTHER_HEADER_REASON = "it lacks this document's header"
UNUSED_SIDECAR = Message(
    "UIB2012",
    "warning",
    "These styles no longer apply, because no {view} is generated beside them. Move them to the view's new"
    " .User.scss file, then delete this one.",
    "A `.User.scss` file is a user file, so it is kept when its document is renamed, moved or deleted.",
)
NOT_A_SOURCE = Message(
    "UIB2013",
    "warning",
    "This document is not compiled, because it belongs to a library or is outside the project.",
    "To compile a library's documents, run `uibridge build` in that library's directory.",
)
SHEET_PATH_CONFLICT = Message(
    "UIB2014",
    "warning",
    "The style sheet {sheet} has the same path as one of {other}, and s&box loads only one of the two. Change"
    " Output.ClassName or Output.RootFolder.",
    "s&box finds a sheet by its path below `Code/`, in all addons at once. Engines from 26.09.01 have no base addon.",
)
BASE_ADDON_NAME = "the engine's base addon"
DESIGNER_OUTPUT_REPLACED = Message(
    "UIB2015",
    "warning",
    "uibridge now owns this project's generated files: it replaced those of the UI Designer, and will again after each"
    " Compile in the designer. Only save there. The designer's files are in .sui-backups.",
    "This is reported once. To return to the designer's output, remove `Libraries/uibridge` and run `uibridge clean`.",
)
UNLISTED_OUTPUT = Message(
    "UIB2016",
    "warning",
    "This file has the header of {document}, which does not generate it. Delete the file, or remove the header if the"
    " file is yours.",
    "It is output from before a rename whose manifest is missing, or a renamed copy of a generated file.",
)
GAME_CLASS_HIDDEN = Message(
    "UIB2017",
    "warning",
    "Game.{member} does not compile here (CS0234), because the namespace {namespace} of {document} hides the class"
    " Sandbox.Game. Write Sandbox.Game.{member}, or move the documents to a namespace outside Game.",
    "The designer's default `Output.Namespace` is `Game.UI`. Code in the namespace `Sandbox` is not affected.",
)
SHARQ_NOT_COMPILED = Message(
    "UIB2018",
    "warning",
    "This file is not compiled: .sharq components are for Unity, and an s&box project uses .sui documents.",
    "Move the file to a Unity project, or create the UI in the UI Designer.",
)
LIBRARY_NOT_BUILT = Message(
    "UIB2019",
    "error",
    "This document embeds {child}, which has no generated code. Run: uibridge build {library}",
    "A game's build never writes into a library.",
)
