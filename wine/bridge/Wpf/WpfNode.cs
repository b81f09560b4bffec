using System.Threading;
using DshComputer.InApp;

namespace DshComputer.Bridge;

/// <summary>An element whose properties, patterns and children all come from WPF's own provider.</summary>
internal sealed class WpfNode(Window window, RemoteObject provider) : Node(window)
{
    private const int SiblingsPerRequest = 24;
    private const int GWL_EXSTYLE = -20, WS_EX_NOACTIVATE = 0x8000000;

    /// <summary>The siblings that were listed with it, from itself on.</summary>
    private ArraySegment<WpfNode> following;

    /// <summary>They serve the next listing only.</summary>
    private WpfNode[]? prefetchedChildren;

    public RemoteObject Provider => provider;

    public override int[] RuntimeId => (int[])Read(PropertyId.RuntimeId)!;

    public override ControlType ControlType => (ControlType)(Read(PropertyId.ControlType) as int? ?? (int)ControlType.Custom);

    public override string Name => Read(PropertyId.Name) as string ?? "";

    public override Rectangle Bounds => Read(PropertyId.BoundingRectangle) is double[] box
        ? Rectangle.Round(new RectangleF((float)box[0], (float)box[1], (float)box[2], (float)box[3]))
        : Rectangle.Empty;

    /// <summary>A control that was taken out of its window still answers, until the app collects it.</summary>
    public override bool Exists => Window.Exists;

    public override bool IsEnabled => Read(PropertyId.IsEnabled) is true;

    public override bool IsOffscreen => Read(PropertyId.IsOffscreen) is true;

    public override bool IsPassword => Read(PropertyId.IsPassword) is true;

    public override bool IsFocusable => Read(PropertyId.IsKeyboardFocusable) is true;

    public override Node? Parent => NodeFor(Window, Ask(Operation.Parent));

    public override IEnumerable<Node> Children => ListChildren(raw: false);

    public override IEnumerable<Node> RawChildren => ListChildren(raw: true);

    private Dictionary<PropertyId, object?> Values => CurrentCall.Remember(this, nameof(Values), () => new Dictionary<PropertyId, object?>());

    /// <summary>The host gives a provider, or the handle of a window for the provider at its root.</summary>
    public static Node? NodeFor(Window window, object? answer) => answer switch
    {
        RemoteObject remote => new WpfNode(window, remote),
        int handle => WindowTree.NodeFor(Window.From(handle) ?? throw Errors.NotAvailable()),
        _ => null,
    };

    /// <summary>Tells the provider that a client listens for changes of properties, after which WPF keeps its peers up to date.</summary>
    public static void Listen(Transactions calls, Node node) => calls.Adjust(node, () =>
    {
        const int UIA_AutomationPropertyChangedEventId = 20004;
        (node as WpfNode ?? throw new NotImplementedException()).Ask(Operation.Call, "AdviseEventAdded", UIA_AutomationPropertyChangedEventId, null);
    });

    /// <summary>Null when the provider does not support the property.</summary>
    public object? Read(PropertyId id)
    {
        if (id == PropertyId.ProcessId)
        {
            return Window.ProcessId;
        }

        Dictionary<PropertyId, object?> values = Values;
        if (!values.ContainsKey(id))
        {
            Fetch([id], values);
        }

        return values[id] is Thrown thrown ? throw Errors.From(thrown.HResult) : values[id];
    }

    public override void Prefetch(IReadOnlyCollection<PropertyId> properties)
    {
        Dictionary<PropertyId, object?> values = Values;
        if (!values.Values.Any(value => value is Thrown) && !properties.All(values.ContainsKey))
        {
            Fetch([.. properties], values);
        }
    }

    public override void PrefetchDescendants(IReadOnlyCollection<PropertyId> properties, bool raw)
    {
        PropertyId[] ids = [.. properties];
        prefetchedChildren ??= NodesOf((object[])Ask(Operation.Branch, raw, ids.Select(id => (int)id).ToArray())!, ids);
    }

    /// <summary>As the core does, it gives the window the focus first. A popup never takes it.</summary>
    public override void SetFocus()
    {
        if ((User32.GetWindowLongW(Window.Root.Handle, GWL_EXSTYLE) & WS_EX_NOACTIVATE) == 0)
        {
            KeyboardFocus.MoveTo(Window);
        }

        Ask(Operation.Call, nameof(SetFocus));
    }

    public object? Ask(Operation operation, params object?[] arguments) => provider.App.Ask(Window, operation, [provider, .. arguments]);

    private static WpfNode[] AsSiblings(IEnumerable<WpfNode> nodes)
    {
        WpfNode[] children = [.. nodes];
        for (int index = 0; index < children.Length; index++)
        {
            children[index].following = new(children, index, Math.Min(SiblingsPerRequest, children.Length - index));
        }

        return children;
    }

    private static void Keep(Dictionary<PropertyId, object?> values, PropertyId[] ids, object? answer)
    {
        foreach ((PropertyId id, object? value) in ids.Zip(answer as object?[] ?? []))
        {
            values[id] = value;
        }
    }

    private WpfNode[] ListChildren(bool raw) => Interlocked.Exchange(ref prefetchedChildren, null)
        ?? AsSiblings(((object[])Ask(Operation.Children, raw)!).Select(child => new WpfNode(Window, (RemoteObject)child)));

    private WpfNode[] NodesOf(object[] branch, PropertyId[] ids) => AsSiblings(branch.Cast<object?[]>().Select(child =>
    {
        var node = new WpfNode(Window, (RemoteObject)child[0]!) { prefetchedChildren = child[2] is object[] own ? NodesOf(own, ids) : null };
        Keep(node.Values, ids, child[1]);
        return node;
    }));

    /// <summary>What is asked of one child is soon asked of the next, so a request takes several.</summary>
    private void Fetch(PropertyId[] ids, Dictionary<PropertyId, object?> own)
    {
        WpfNode[] nodes = following.Count > 0 ? [.. following] : [this];
        var answers = (object[])provider.App.Ask(Window, Operation.Read, nodes.Select(node => node.Provider).ToArray(), ids.Select(id => (int)id).ToArray())!;
        foreach ((WpfNode node, object answer) in nodes.Zip(answers))
        {
            Keep(node == this ? own : node.Values, ids, answer);
        }
    }
}
