namespace DshComputer.Bridge;

/// <summary>A direct MSAA child of a window: a link, a spinner's arrow or an item of a tool strip.</summary>
internal class AccessibleChild(Node parent, Accessible container, int position) : AccessiblePart(parent, position)
{
    public override ControlType ControlType => WinFormsNodes.ControlTypeOf(Recall(nameof(Role), () => Accessible.Role));

    public override string HelpText => Accessible.Help;

    public override Action? Invoke => ControlType is ControlType.Button or ControlType.Hyperlink ? Press : null;

    public override DefaultAction? DefaultAction => PressNamed(Recall(nameof(DefaultAction), () => Accessible.DefaultAction));

    protected override bool IsPresent => Position < container.ChildCount;

    public static IEnumerable<Node> ChildrenOf(Node parent, Accessible? container) => container is null ? [] : Enumerable
        .Range(0, container.ChildCount)
        .Select(position => new AccessibleChild(parent, container, position));

    protected override Accessible Find() => container.Child(Position);

    /// <summary>The child as an object of its own, which is costly.</summary>
    protected Accessible? FindObject() => container.ChildObject(Position);

    /// <summary>A fact that holds as long as this position has this name.</summary>
    protected T Recall<T>(string fact, Func<T> read) => RecentFacts.Recall(Window, (fact, Position, Name), read);
}
