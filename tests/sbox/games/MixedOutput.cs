using static Scenarios.Expect;

namespace Scenarios;

public static class MixedOutput
{
    public static void TheDesignersChildShowsUnderOurParent()
    {
        var parent = new OurParent { Rows = [new() { Caption = "row" }] };
        parent.Show();
        AssertEqual(GetVisibleText(), "title row");
        (parent.Title, parent.Rows[0].Caption) = ("new", "changed");
        AssertEqual(GetVisibleText(), "new changed");
        parent.Leader.Hide();
        AssertEqual(GetVisibleText(), "changed");
    }

    public static void OurChildShowsUnderTheDesignersParent()
    {
        var parent = new TheirParent();
        parent.Show();
        parent.Child.Caption = "changed";
        AssertEqual(GetVisibleText(), "changed");
    }
}
