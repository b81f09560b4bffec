namespace DshComputer.Bridge;

/// <summary>One element of the tree: the part that a provider plays on Windows. It holds no state of the app.</summary>
internal abstract class Node(Window window)
{
    /// <summary>The window that is, or that draws, this element.</summary>
    public Window Window => window;

    public abstract int[] RuntimeId { get; }

    public abstract ControlType ControlType { get; }

    public abstract string Name { get; }

    public abstract Rectangle Bounds { get; }

    public abstract bool Exists { get; }

    public abstract bool IsEnabled { get; }

    public abstract bool IsOffscreen { get; }

    public abstract Node? Parent { get; }

    public virtual string AutomationId => "";

    public virtual string HelpText => "";

    public virtual string? FullDescription => null;

    public virtual string? ClassName => this is WindowNode ? Window.ClassName : null;

    public virtual bool IsPassword => false;

    public virtual bool IsFocusable => false;

    public virtual bool HasFocus => false;

    /// <summary>Whether the app's handler, and any dialog that it opens, runs inside the call that presses this element.</summary>
    public virtual bool RunsHandlerInCall => false;

    /// <summary>Must stay cheap for thousands of rows: a child reads nothing until it is asked.</summary>
    public virtual IEnumerable<Node> Children => [];

    public virtual Node? FirstChild => Children.FirstOrDefault();

    /// <summary>At least the children that are on screen. A long list leaves the others out.</summary>
    public virtual IEnumerable<Node> ChildrenInView => Children;

    /// <summary>With the elements that are no controls, which only WPF has.</summary>
    public virtual IEnumerable<Node> RawChildren => Children;

    // The control patterns, each null when it is not supported.
    public virtual Action? Invoke => null;

    public virtual TextValue? Value => null;

    public virtual RangeValue? Range => null;

    public virtual Toggle? Toggle => null;

    public virtual SelectionItem? SelectionItem => null;

    public virtual Func<IEnumerable<Node>>? Selection => null;

    public virtual Expander? Expander => null;

    public virtual Scroller? Scroller => null;

    public virtual Action? ScrollIntoView => null;

    public virtual IGrid? Grid => null;

    public virtual (int Row, int Column)? GridPosition => null;

    /// <summary>ItemContainer: the item after this one, or after null the first.</summary>
    public virtual Func<Node?, Node?>? NextItem => null;

    public virtual Action? Realize => null;

    /// <summary>A virtualised item, which has no properties and no pattern but VirtualizedItem.</summary>
    public virtual bool IsPlaceholder => false;

    public virtual TextDocument? Document => null;

    public virtual DefaultAction? DefaultAction => Legacy.DefaultActionOf(this);

    public virtual States LegacyStates => Legacy.StatesOf(this);

    /// <summary>Says what is about to be read, for a node that can get it all at once.</summary>
    public virtual void Prefetch(IReadOnlyCollection<PropertyId> properties)
    {
    }

    /// <summary>The same for all its descendants, in the raw view or the control view.</summary>
    public virtual void PrefetchDescendants(IReadOnlyCollection<PropertyId> properties, bool raw)
    {
    }

    public virtual void LegacySelect(SelectionRequest request) => Legacy.Select(this, request);

    public virtual void SetFocus() => KeyboardFocus.MoveTo(Window);

    /// <param name="step">1 for the next sibling, -1 for the previous one.</param>
    public virtual Node? Sibling(int step)
    {
        List<Node> siblings = Parent?.ChildrenAround(this, step).ToList() ?? [];
        int[] id = RuntimeId;
        int index = siblings.FindIndex(sibling => sibling.RuntimeId.SequenceEqual(id));
        return index < 0 ? null : siblings.ElementAtOrDefault(index + step);
    }

    /// <summary>The deepest element at a screen point that lies within this one.</summary>
    public virtual Node DescendantAt(Point point)
    {
        // A Win32 group box is a sibling of the controls that it frames, and may lie above them.
        Node? child = ChildrenInView
            .Where(candidate => candidate.Bounds.Contains(point) && !candidate.IsOffscreen)
            .OrderBy(candidate => candidate.ControlType == ControlType.Group)
            .FirstOrDefault();
        return child?.DescendantAt(point) ?? this;
    }

    /// <summary>A run of the children that has this one, and the one that a step from it reaches.</summary>
    protected virtual IEnumerable<Node> ChildrenAround(Node child, int step) => Children;
}
