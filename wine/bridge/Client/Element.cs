using DshComputer.Interop;

namespace DshComputer.Bridge;

/// <summary>A node as the client holds it, with the snapshot that its cache request took.</summary>
/// <param name="cachedChildren">Null when the request's scope did not reach them.</param>
internal sealed class Element(Transactions transactions, Node node, Dictionary<PropertyId, object?> cached, List<Element>? cachedChildren)
    : IUIAutomationElement
{
    public Node Node => node;

    public long ReadingId { get; } = CurrentCall.Reading?.Id ?? 0;

    /// <summary>This element and those cached below it.</summary>
    public int FetchedCount => 1 + (cachedChildren?.Sum(child => child.FetchedCount) ?? 0);

    public static Element From(IUIAutomationElement? element) => element as Element ?? throw Errors.NullArgument();

    public void SetFocus() => transactions.Adjust(node, () =>
    {
        if (!node.IsEnabled)
        {
            throw Errors.NotEnabled();
        }

        node.SetFocus();
    });

    public int[] GetRuntimeId() => node is WpfNode ? transactions.Read(node, () => node.RuntimeId) : node.RuntimeId;

    public IUIAutomationElement? FindFirst(TreeScope scope, IUIAutomationCondition condition) =>
        FindFirstBuildCache(scope, condition, CacheRequest.Nothing);

    public IUIAutomationElementArray FindAll(TreeScope scope, IUIAutomationCondition condition) =>
        FindAllBuildCache(scope, condition, CacheRequest.Nothing);

    public IUIAutomationElement? FindFirstBuildCache(TreeScope scope, IUIAutomationCondition condition, IUIAutomationCacheRequest request) =>
        transactions.Fetch(node, () => CacheRequest.From(request).BuildAll(transactions, Search(scope, condition).Take(1)).FirstOrDefault(), ReadingId);

    public IUIAutomationElementArray FindAllBuildCache(TreeScope scope, IUIAutomationCondition condition, IUIAutomationCacheRequest request) =>
        transactions.FetchAll(node, () => CacheRequest.From(request).BuildAll(transactions, Search(scope, condition)), ReadingId);

    public IUIAutomationElement? BuildUpdatedCache(IUIAutomationCacheRequest request) =>
        transactions.Fetch(node, () => CacheRequest.From(request).Build(transactions, node));

    public object GetCurrentPropertyValue(int propertyId) => GetCurrentPropertyValueEx(propertyId, false);

    public object GetCurrentPropertyValueEx(int propertyId, bool ignoreDefault)
    {
        PropertyId id = Properties.Parse(propertyId);
        return transactions.Read(node, () => Properties.ReadCurrent(node, id)) ?? Unsupported(id, ignoreDefault);
    }

    public object GetCachedPropertyValue(int propertyId) => GetCachedPropertyValueEx(propertyId, false);

    public object GetCachedPropertyValueEx(int propertyId, bool ignoreDefault) => cached.TryGetValue((PropertyId)propertyId, out object? value)
        ? value ?? Unsupported((PropertyId)propertyId, ignoreDefault)
        : throw Errors.InvalidArgument();

    public object? GetCurrentPattern(int patternId) => transactions.Read(node, () => Patterns.Create(transactions, node, patternId));

    public IUIAutomationElementArray? GetCachedChildren() => cachedChildren switch
    {
        null => throw Errors.InvalidArgument(),
        { Count: 0 } => null,
        _ => new ElementArray(cachedChildren),
    };

    public IntPtr GetCurrentPatternAs(int patternId, ref Guid iid) => throw new NotImplementedException();

    public IntPtr GetCachedPatternAs(int patternId, ref Guid iid) => throw new NotImplementedException();

    public object GetCachedPattern(int patternId) => throw new NotImplementedException();

    public IUIAutomationElement GetCachedParent() => throw new NotImplementedException();

    private static object Unsupported(PropertyId id, bool ignoreDefault) => ignoreDefault ? Properties.NotSupported : Properties.DefaultOf(id);

    private IEnumerable<Node> Search(TreeScope scope, IUIAutomationCondition condition) => Condition.From(condition).Search(node, CacheRequest.Validate(scope));
}
