using DshComputer.InApp;

namespace DshComputer.Bridge;

/// <summary>A window that WPF draws. As on Windows, it joins the window's own facts and title bar with the root provider's.</summary>
internal sealed class WpfWindowNode(Window window, InAppLink app) : WindowNode(window)
{
    public override ControlType ControlType => Root.ControlType;

    public override string Name => Root.Name;

    public override Node? FocusedPart => WpfNode.NodeFor(Window, app.Ask(Window, Operation.Focused)) as WpfNode;

    public override IEnumerable<Node> RawChildren => base.Children.Where(child => child is not WpfNode).Concat(Root.RawChildren);

    public WpfNode Root => CurrentCall.Remember(Window, nameof(WpfWindowNode), () => new WpfNode(Window, (RemoteObject)app.Ask(Window, Operation.Root)!));

    protected override IEnumerable<Node> Parts => TitleBarNode.IsOn(Window) ? Root.Children.Prepend(new TitleBarNode(this)) : Root.Children;

    public static bool ComesFromProvider(PropertyId id) => id is PropertyId.ClassName or PropertyId.FrameworkId or PropertyId.AutomationId
        or PropertyId.HelpText or PropertyId.HasKeyboardFocus;

    public override Node DescendantAt(Point point)
    {
        if (Window.VisibleChildren.FirstOrDefault(child => child.Bounds.Contains(point)) is { } hosted)
        {
            return WindowTree.NodeFor(hosted).DescendantAt(point);
        }

        if (Window.ClientArea.Contains(point))
        {
            return WpfNode.NodeFor(Window, app.Ask(Window, Operation.ElementAt, point.X, point.Y)) ?? this;
        }

        return TitleBarNode.IsOn(Window) && TitleBarNode.AreaOf(Window).Contains(point) ? new TitleBarNode(this).DescendantAt(point) : this;
    }
}
