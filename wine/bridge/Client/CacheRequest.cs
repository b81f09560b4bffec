using DshComputer.Interop;

namespace DshComputer.Bridge;

/// <summary>Says what to fetch with an element. By default: no properties, the element alone, the control view.</summary>
internal sealed class CacheRequest : IUIAutomationCacheRequest
{
    private readonly HashSet<PropertyId> properties = [];
    private TreeScope scope = TreeScope.Element;
    private Condition filter = Condition.ControlView;

    /// <summary>For the calls that take no request.</summary>
    public static CacheRequest Nothing { get; } = new();

    public static CacheRequest From(IUIAutomationCacheRequest? request) => request as CacheRequest ?? throw Errors.NullArgument();

    public static TreeScope Validate(TreeScope scope) => scope is > TreeScope.None and <= TreeScope.Subtree ? scope : throw Errors.InvalidArgument();

    public Element Build(Transactions transactions, Node node) => Build(transactions, node, scope);

    /// <summary>Leaves out a node that vanishes while it is read, as if the call had come a moment later.</summary>
    public IEnumerable<Element> BuildAll(Transactions transactions, IEnumerable<Node> nodes) => BuildAll(transactions, nodes, scope);

    public void AddProperty(int propertyId) => properties.Add(Properties.Parse(propertyId));

    public TreeScope get_TreeScope() => scope;

    public void put_TreeScope(TreeScope scope) => this.scope = Validate(scope);

    public IUIAutomationCondition get_TreeFilter() => filter;

    public void put_TreeFilter(IUIAutomationCondition condition) => filter = Condition.From(condition);

    public void AddPattern(int patternId) => throw new NotImplementedException();

    public IUIAutomationCacheRequest Clone() => throw new NotImplementedException();

    public int get_AutomationElementMode() => throw new NotImplementedException();

    public void put_AutomationElementMode(int mode) => throw new NotImplementedException();

    private Element Build(Transactions transactions, Node node, TreeScope reach)
    {
        node.Prefetch(properties);
        Dictionary<PropertyId, object?> values = reach.HasFlag(TreeScope.Element) ? properties.ToDictionary(id => id, id => Properties.Read(node, id)) : [];
        if (reach.HasFlag(TreeScope.Descendants))
        {
            node.PrefetchDescendants(properties, raw: filter == Condition.True);
        }

        List<Element>? children = reach == TreeScope.Element
            ? null
            : BuildAll(transactions, filter.ViewChildrenOf(node), reach.HasFlag(TreeScope.Descendants) ? TreeScope.Subtree : TreeScope.Element);
        return new Element(transactions, node, values, children);
    }

    private List<Element> BuildAll(Transactions transactions, IEnumerable<Node> nodes, TreeScope reach)
    {
        List<Element> elements = [];
        foreach (Node node in nodes)
        {
            try
            {
                elements.Add(Build(transactions, node, reach));
            }
            catch (Exception error) when (Errors.IsNotAvailable(error))
            {
                continue;
            }
        }

        return elements;
    }
}
