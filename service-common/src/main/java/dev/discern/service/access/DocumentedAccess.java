package dev.discern.service.access;

import java.util.List;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;

/** Writes into the OpenAPI document the roles that each operation needs. */
public class DocumentedAccess implements OASFilter {
    @Override
    public void filterOpenAPI(OpenAPI document) {
        document.setSecurity(List.of(OASFactory.createSecurityRequirement().addScheme("token")));
        document.getPaths()
                .getPathItems()
                .forEach((path, item) -> item.getOperations()
                        .forEach((method, operation) -> operation.addExtension(
                                "x-roles", AccessRules.describe(AccessRules.allowed(method.name(), path)))));
    }
}
