using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("UiBridge.Sharq.Editor")]
