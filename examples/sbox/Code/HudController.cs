using Sandbox;

namespace Example.UI;

/// <summary>Shows hud.sui. Add this component to any object in a scene.</summary>
public sealed class HudController : Component
{
    [Property] public Hud Hud { get; set; } = new();

    protected override void OnStart()
    {
        Hud.Members.Add(new PartyRow { PlayerName = "Scout" });
        Hud.Members.Add(new PartyRow { PlayerName = "Medic", Health = 90 });
        Hud.OnDrink = () => Hud.Health = Hud.MaxHealth;
        Hud.Show();
    }

    protected override void OnDestroy() => Hud.Remove();
}
