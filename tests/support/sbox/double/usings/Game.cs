// What the engine adds to a game's Code/.
global using Microsoft.AspNetCore.Components;
global using Microsoft.AspNetCore.Components.Rendering;
global using static Sandbox.Internal.GlobalGameNamespace;
