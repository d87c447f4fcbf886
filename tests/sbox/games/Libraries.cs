using static Scenarios.Expect;

namespace Scenarios;

public static class Libraries
{
    public static void ALibrarysDocumentIsEmbedded()
    {
        var hud = new Hud { Rows = [new(), new() { Caption = "own" }] };
        hud.Show();
        hud.Leader.Caption = "leader";
        AssertEqual((GetVisibleText(), hud.Leader.View), ("leader first own", Player.FindElement("leader")));
    }
}
